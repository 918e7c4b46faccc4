/** Everything flat: streets, lawns, the wilds and water. It is laid under the whole city first. */
import { createNoise2D, type NoiseFunction2D } from "simplex-noise";
import type { QuarterKind } from "../../content/town/quarters.ts";
import type { StreetKind } from "../../content/town/streets/tiles.ts";
import { scale } from "../../core/colour.ts";
import type { Steps } from "../../core/gradual.ts";
import { type Model, SUN } from "./model.ts";
import { type GroundColours, groundColours, TEXTURES } from "./surfaces.ts";
import type { Townscape } from "./townscape.ts";
import { isWater, Waters } from "./water.ts";

/** Where two meet at a corner, the later is rounded off and the earlier shows. */
const LAYERS: readonly StreetKind[] = [
  "wild",
  "rough",
  "shore",
  "lawn",
  "flowers",
  "yard",
  "court",
  "alley",
  "path",
  "street",
  "kerb",
  "road",
  "avenue",
  "square",
  "field",
  "pond",
  "sea",
];
const LAYER_OF = new Map(LAYERS.map((kind, index) => [kind, index]));
/** Where to look for the ground under something, nearest first. */
const SEARCH = [1, 2, 3].flatMap((far) => [
  { x: 0, y: far },
  { x: -far, y: 0 },
  { x: far, y: 0 },
  { x: 0, y: -far },
]);

/** The swell of open country is about this many pixels from crest to crest. */
const SWELL = { across: 30, down: 17 };

export function* layGround(model: Model, scape: Townscape): Steps {
  const ground = new Ground(model, scape);
  yield* ground.waters.measureDepths();
  for (let y = 0; y < model.size.height; y++) yield ground.surveyRow(y);
  for (let y = 0; y < model.size.height; y++) yield ground.layRow(y);
}

class Ground {
  private readonly noise: NoiseFunction2D;
  readonly waters: Waters;
  private readonly under: StreetKind[] = [];
  private readonly palettes = new Map<QuarterKind | undefined, GroundColours>();

  constructor(
    private readonly model: Model,
    private readonly scape: Townscape,
  ) {
    const dice = scape.dice("ground");
    this.noise = createNoise2D(() => dice.fraction());
    this.waters = new Waters(scape, this.noise);
  }

  /** Every row must be surveyed, from the top, before any is laid. */
  surveyRow(y: number): void {
    for (let x = 0; x < this.model.width; x++) this.under.push(groundUnder(this.scape, x, y));
  }

  layRow(y: number): void {
    for (let x = 0; x < this.model.width; x++) {
      const kind = this.scape.kindAt(x, y);
      // None of the ground shows through a roof.
      if (kind === "roof") continue;
      const palette = this.paletteOf(this.scape.quarterAt(x, y));
      this.layHalf(x, y, 0, palette);
      this.layHalf(x, y, 1, palette);
      this.texture(kind, x, y);
    }
  }

  private kindAt(x: number, y: number): StreetKind | undefined {
    return this.under[y * this.model.width + x];
  }

  private layHalf(x: number, row: number, half: number, palette: GroundColours): void {
    const own = this.kindAt(x, row) ?? "wild";
    const beyond = this.kindAt(x, row + half * 2 - 1) ?? own;
    const isCorner =
      beyond !== own && (beyond === this.kindAt(x - 1, row) || beyond === this.kindAt(x + 1, row));
    const kind = isCorner && (LAYER_OF.get(beyond) ?? 0) < (LAYER_OF.get(own) ?? 0) ? beyond : own;
    const y = row * 2 + half;
    if (isWater(kind)) {
      this.waters.lay(this.model, kind, x, y);
      return;
    }
    const colour = palette[kind] ?? 0;
    const isChequer = kind === "square" && ((x >> 1) + row) % 2 === 0;
    const isCountry = kind === "wild" || kind === "rough" || kind === "lawn" || kind === "flowers";
    const sun = isCountry ? this.swellAt(x, y) : SUN.flat;
    this.model.pixel(x, y, isChequer ? scale(colour, 0.93) : colour, sun);
  }

  /** The sun on rolling ground, in three tones. */
  private swellAt(x: number, y: number): number {
    const swell = this.noise((x + y * 0.6) / SWELL.across, y / SWELL.down);
    return SUN.flat + Math.round(swell * 1.4) * 0.17;
  }

  private paletteOf(quarter: QuarterKind | undefined): GroundColours {
    const known = this.palettes.get(quarter);
    if (known) return known;
    const palette = groundColours(this.scape, quarter);
    this.palettes.set(quarter, palette);
    return palette;
  }

  private texture(kind: StreetKind, x: number, y: number): void {
    if (isWater(kind)) this.waters.ripple(this.model, kind, x, y);
    else TEXTURES[kind]?.(this.model, this.scape, x, y);
  }
}

/** A cell's own ground, or else the nearest to whatever stands on it. */
function groundUnder(scape: Townscape, x: number, y: number): StreetKind {
  const own = scape.kindAt(x, y);
  if (LAYER_OF.has(own)) return own;
  if (own === "roof") return "yard";
  if (own === "beacon" || own === "ship") return "field";
  for (const step of SEARCH) {
    const kind = scape.kindAt(x + step.x, y + step.y);
    if (LAYER_OF.has(kind) && kind !== "pond") return kind;
  }
  return scape.quarterAt(x, y) ? "yard" : "wild";
}
