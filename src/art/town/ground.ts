/** Everything flat: streets, lawns, the wilds and water. It is laid under the whole city first. */
import { createNoise2D, type NoiseFunction2D } from "simplex-noise";
import type { QuarterKind } from "../../content/town/quarters.ts";
import type { StreetKind } from "../../content/town/streets/tiles.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import { speckle } from "../stars.ts";
import { type Model, SUN } from "./model.ts";
import type { Scene } from "./scene.ts";
import { Waters } from "./water.ts";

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
const SEARCH = [1, 2, 3].flatMap(
  (far) =>
    [
      [0, far],
      [-far, 0],
      [far, 0],
      [0, -far],
    ] as const,
);

/** What each quarter's streets are mixed with, and their grain if it isn't their people's cobbles. */
const PAVINGS: Record<QuarterKind, { cast: Colour; grain?: string; cover: number }> = {
  market: { cast: 0x806848, cover: 0.5 },
  homes: { cast: 0x585860, cover: 0.5 },
  poor: { cast: 0x3c2c20, grain: ",", cover: 0.25 },
  works: { cast: 0x28282c, grain: "=", cover: 0.16 },
  rise: { cast: 0x9890a0, grain: "┼", cover: 1 },
  temple: { cast: 0x705c90, grain: "◦", cover: 0.3 },
  gardens: { cast: 0x687048, cover: 0.3 },
};
const EARTH = 0x40342c;
const GRAVEL = 0x988460;
/** The swell of open country is about this many pixels from crest to crest. */
const SWELL = { across: 30, down: 17 };

export function layGround(model: Model, scene: Scene): void {
  new Ground(model, scene).lay();
}

class Ground {
  private readonly noise: NoiseFunction2D;
  private readonly waters: Waters;
  private readonly under: StreetKind[] = [];
  private readonly palettes = new Map<
    QuarterKind | undefined,
    Partial<Record<StreetKind, Colour>>
  >();

  constructor(
    private readonly model: Model,
    private readonly scene: Scene,
  ) {
    const dice = scene.dice("ground");
    this.noise = createNoise2D(() => dice.fraction());
    this.waters = new Waters(scene, this.noise);
    for (let y = 0; y < model.size.height; y++) {
      for (let x = 0; x < model.width; x++) this.under.push(groundUnder(scene, x, y));
    }
  }

  lay(): void {
    const { model } = this;
    for (let y = 0; y < model.size.height; y++) {
      for (let x = 0; x < model.width; x++) {
        this.layHalf(x, y, 0);
        this.layHalf(x, y, 1);
        this.texture(x, y);
      }
    }
  }

  private kindAt(x: number, y: number): StreetKind | undefined {
    return this.under[y * this.model.width + x];
  }

  private layHalf(x: number, row: number, half: number): void {
    const own = this.kindAt(x, row) ?? "wild";
    const beyond = this.kindAt(x, row + half * 2 - 1) ?? own;
    const isCorner =
      beyond !== own && (beyond === this.kindAt(x - 1, row) || beyond === this.kindAt(x + 1, row));
    const kind = isCorner && (LAYER_OF.get(beyond) ?? 0) < (LAYER_OF.get(own) ?? 0) ? beyond : own;
    const y = row * 2 + half;
    if (kind === "sea" || kind === "pond") {
      this.waters.lay(this.model, kind, x, y);
      return;
    }
    const colour = this.paletteOf(this.scene.quarterAt(x, row))[kind] ?? 0;
    const isChequer = kind === "square" && ((x >> 1) + row) % 2 === 0;
    const isCountry = kind === "wild" || kind === "rough" || kind === "lawn" || kind === "flowers";
    this.model.pixel(
      x,
      y,
      isChequer ? scale(colour, 0.93) : colour,
      isCountry ? this.swellAt(x, y) : SUN.flat,
    );
  }

  /** The sun on rolling ground, in three tones. */
  private swellAt(x: number, y: number): number {
    return (
      SUN.flat + Math.round(this.noise((x + y * 0.6) / SWELL.across, y / SWELL.down) * 1.4) * 0.17
    );
  }

  private paletteOf(quarter: QuarterKind | undefined): Partial<Record<StreetKind, Colour>> {
    const palette = this.palettes.get(quarter) ?? groundColours(this.scene, quarter);
    this.palettes.set(quarter, palette);
    return palette;
  }

  private texture(x: number, y: number): void {
    const { model, scene } = this;
    const kind = scene.kindAt(x, y);
    const { glyph, colour } = scene.tiles[kind];
    const chance = speckle(x, y);
    const sprinkle = (mark: string, cover: number, brightness: number) => {
      if (chance < cover) model.grain(x, y, mark, brightness);
    };
    const paving = PAVINGS[scene.quarterAt(x, y) ?? "homes"];
    switch (kind) {
      case "street":
        if (paving.cover === 1) return model.grain(x, y, x % 2 === 0 ? "┼" : "─", 0.88);
        return sprinkle(paving.grain ?? scene.masonry.cobbles, paving.cover, 1.45);
      case "alley":
        return sprinkle(paving.grain === "," ? "," : ".", 0.25, 1.45);
      case "avenue":
        return model.grain(x, y, (x % 2 === 0) === (y % 2 === 0) ? "┬" : "┴", 0.82);
      case "kerb":
        return model.mark(x, y, kerbGlyph(scene, x, y), colour);
      case "flowers":
        return model.mark(x, y, glyph, chance < 0.3 ? mix(colour, 0xfff0c0, 0.6) : colour);
      case "court":
        return model.grain(x, y, "╱", 0.75);
      case "field":
        return sprinkle("+", x % 4 === 0 && y % 2 === 0 ? 1 : 0, 1.4);
      case "sea":
      case "pond":
        return this.waters.ripple(model, kind, x, y);
      case "lawn":
      case "rough":
        return sprinkle(
          glyph,
          0.28,
          scene.town.terrain === "ice" && kind === "rough" ? 1.15 : 1.35,
        );
      case "wild":
      case "shore":
      case "road":
      case "path":
      case "yard":
        return sprinkle(glyph === " " ? "." : glyph, 0.12, 1.3);
      default:
        return;
    }
  }
}

/** A cell's own ground, or else the nearest to whatever stands on it. */
function groundUnder(scene: Scene, x: number, y: number): StreetKind {
  const own = scene.kindAt(x, y);
  if (LAYER_OF.has(own)) return own;
  if (own === "roof") return "yard";
  for (const [across, down] of SEARCH) {
    const kind = scene.kindAt(x + across, y + down);
    if (LAYER_OF.has(kind) && kind !== "pond") return kind;
  }
  return scene.quarterAt(x, y) ? "yard" : "wild";
}

function groundColours(
  scene: Scene,
  quarter: QuarterKind | undefined,
): Partial<Record<StreetKind, Colour>> {
  const { tiles, masonry } = scene;
  const paving = scene.frosted(scene.tinted(masonry.paving), 0.12);
  const street = mix(paving, PAVINGS[quarter ?? "homes"].cast, 0.24);
  const avenue = mix(paving, masonry.stone, 0.17);
  const earth = mix(EARTH, tiles.lawn.colour, 0.4);
  return {
    wild: tiles.wild.colour,
    rough: tiles.rough.colour,
    shore: tiles.shore.colour,
    field: tiles.field.colour,
    lawn: scale(tiles.lawn.colour, 0.85),
    flowers: scale(tiles.lawn.colour, 0.85),
    yard: mix(street, earth, 0.3),
    court: scale(earth, 0.7),
    path: mix(paving, GRAVEL, 0.5),
    alley: scale(street, 0.92),
    street,
    kerb: scale(avenue, 0.8),
    avenue,
    road: avenue,
    square: mix(paving, masonry.stone, 0.22),
  };
}

/** A kerb's line joins up with its neighbours. */
function kerbGlyph(scene: Scene, x: number, y: number): string {
  const joins = (across: number, down: number) => scene.kindAt(x + across, y + down) === "kerb";
  const [north, east, south, west] = [joins(0, -1), joins(1, 0), joins(0, 1), joins(-1, 0)];
  const shapes = [
    east && west,
    north && south,
    east && south,
    west && south,
    west && north,
    east && north,
  ];
  const shape = shapes.indexOf(true);
  return scene.masonry.kerbs[shape >= 0 ? shape : Number(north || south)] ?? " ";
}
