import type { NoiseFunction2D } from "simplex-noise";
import type { StreetKind } from "../../content/town/streets/tiles.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import type { Steps } from "../../core/gradual.ts";
import { speckle } from "../noise.ts";
import { type Model, SHINES, SUN } from "./model.ts";
import type { Townscape } from "./townscape.ts";

type Water = "sea" | "pond";

const DEEPEST = 14;
const SUN_ON_SEA = 0.7;
const SHALLOWS = 0x38b0b8;
const SURF = 0xc0e8ec;
const CRUST = 0x701c10;
const MOLTEN = 0xffc040;

export function isWater(kind: StreetKind): kind is Water {
  return kind === "sea" || kind === "pond";
}

/** The sea and the ponds, coloured by how far each part is from land. */
export class Waters {
  /** In columns, for each cell. */
  private readonly depths: Float32Array;
  private readonly width: number;

  constructor(
    private readonly scape: Townscape,
    private readonly noise: NoiseFunction2D,
  ) {
    const { width, height } = scape.town.map;
    this.width = width;
    this.depths = new Float32Array(width * height);
  }

  /** Finds the depths, by a chamfer distance transform: one sweep down and one back up. */
  *measureDepths(): Steps {
    const { height } = this.scape.town.map;
    for (let y = 0; y < height; y++) yield this.sweepDown(y);
    for (let y = height - 1; y >= 0; y--) yield this.sweepUp(y);
  }

  private sweepDown(y: number): void {
    for (let x = 0; x < this.width; x++) {
      if (isWater(this.scape.kindAt(x, y))) this.depths[y * this.width + x] = DEEPEST;
      this.lower(y * this.width + x, -1);
    }
  }

  private sweepUp(y: number): void {
    for (let x = this.width - 1; x >= 0; x--) this.lower(y * this.width + x, 1);
  }

  /** Makes a cell no deeper than its neighbours allow: those before it if `way` is -1, or else after. */
  private lower(cell: number, way: number): void {
    const { depths, width } = this;
    if (depths[cell] === 0) return;
    const near = (step: number, cost: number) => (depths[cell + way * step] ?? DEEPEST) + cost;
    depths[cell] = Math.min(
      depths[cell] ?? 0,
      near(1, 1),
      near(width, 2),
      near(width - 1, 2.3),
      near(width + 1, 2.3),
    );
  }

  /** `y` is in pixels. */
  lay(model: Model, kind: Water, x: number, y: number): void {
    const { colour, glow } = this.scape.tiles[kind];
    const depth =
      this.depthAt(x, y >> 1) * 0.75 + this.depthAt(x, (y >> 1) + (y % 2) * 2 - 1) * 0.25;
    const drift = this.noise(x / 9, y / 7);
    if (glow !== undefined) model.pixel(x, y, lavaAt(colour, depth, drift), SHINES);
    else if (kind === "sea") model.pixel(x, y, seaAt(colour, depth, drift), SUN_ON_SEA);
    else model.pixel(x, y, pondAt(colour, depth, this.scape.hasSolidPonds), SUN.flat);
  }

  ripple(model: Model, kind: Water, x: number, y: number): void {
    const { glyph, glow } = this.scape.tiles[kind];
    const isCrest = kind === "pond" || this.noise(x / 12, y / 1.5) > 0.35;
    if (speckle(x, y) < (isCrest ? 0.45 : 0.04))
      model.grain(x, y, glyph, kind === "sea" ? 1.7 : 1.35);
    if (glow !== undefined && x % 3 === 0 && this.depthAt(x, y) <= 2) {
      model.glows.push({ x, y, colour: glow, radius: 8, strength: 0.55 });
    }
  }

  private depthAt(x: number, y: number): number {
    return this.depths[y * this.width + x] ?? DEEPEST;
  }
}

function lavaAt(colour: Colour, depth: number, drift: number): Colour {
  const heat = Math.round(Math.min(depth, 5) / 2 + drift * 0.8) / 3;
  return depth < 1.2 ? CRUST : mix(colour, MOLTEN, Math.max(0, heat - 0.3));
}

function seaAt(colour: Colour, depth: number, drift: number): Colour {
  const deepness = Math.min(5, Math.round((depth + drift * 2) / 2.4)) / 5;
  const water = mix(mix(SHALLOWS, colour, 0.25), colour, deepness);
  return depth < 1.5 + drift * 0.9 ? mix(water, SURF, 0.6) : water;
}

function pondAt(colour: Colour, depth: number, isSolid: boolean): Colour {
  const rim = isSolid ? scale(colour, 1.25) : mix(colour, SHALLOWS, 0.5);
  return mix(rim, scale(colour, 0.8), Math.min(3, Math.floor(depth / 1.6)) / 3);
}
