/** The colour and grain of each sort of ground, by people and by quarter. */
import type { QuarterKind } from "../../content/town/quarters.ts";
import type { StreetKind } from "../../content/town/streets/tiles.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import { speckle } from "../noise.ts";
import type { Model } from "./model.ts";
import type { Townscape } from "./townscape.ts";

export type GroundColours = Partial<Record<StreetKind, Colour>>;

type Texture = (model: Model, scape: Townscape, x: number, y: number) => void;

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
/** A ring is painted on the landing field, this many columns from its middle. */
const PAD_RING = 10.5;
const PAD_PAINT = 0xc8a848;
const POLLEN = 0xfff0c0;

export function groundColours(scape: Townscape, quarter: QuarterKind | undefined): GroundColours {
  const { tiles, masonry } = scape;
  const paving = scape.frosted(scape.tinted(masonry.paving), 0.12);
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

/** The tile's own glyph, faintly, on a share of its cells. */
function sprinkled(cover: number): Texture {
  return (model, scape, x, y) => {
    const { glyph } = scape.tiles[scape.kindAt(x, y)];
    if (speckle(x, y) < cover) model.grain(x, y, glyph === " " ? "." : glyph, 1.32);
  };
}

const paved: Texture = (model, scape, x, y) => {
  const { grain = scape.masonry.cobbles, cover } = PAVINGS[scape.quarterAt(x, y) ?? "homes"];
  if (cover === 1) model.grain(x, y, x % 2 === 0 ? grain : "─", 0.85);
  else if (speckle(x, y) < cover) model.grain(x, y, grain, 1.45);
};

export const TEXTURES: Partial<Record<StreetKind, Texture>> = {
  wild: sprinkled(0.12),
  shore: sprinkled(0.2),
  road: sprinkled(0.12),
  path: sprinkled(0.2),
  yard: sprinkled(0.08),
  lawn: sprinkled(0.28),
  rough: sprinkled(0.28),
  street: paved,
  alley(model, scape, x, y) {
    if (scape.quarterAt(x, y) === "poor") paved(model, scape, x, y);
  },
  avenue: (model, _, x, y) => model.grain(x, y, (x + y) % 2 === 0 ? "┬" : "┴", 0.82),
  kerb: (model, scape, x, y) =>
    model.mark(x, y, kerbGlyph(scape, x, y), scale(scape.tiles.kerb.colour, 0.8)),
  court: (model, _, x, y) => model.grain(x, y, "╱", 1.5),
  flowers(model, { tiles: { flowers } }, x, y) {
    model.mark(x, y, flowers.glyph, mix(flowers.colour, POLLEN, speckle(x, y) < 0.3 ? 0.6 : 0));
  },
  field(model, { town: { airlock } }, x, y) {
    const out = Math.hypot(x - airlock.x, (y - airlock.y + 1) * 2);
    if (Math.abs(out - PAD_RING) < 0.7) model.mark(x, y, "∙", PAD_PAINT);
    else if (x % 4 === 0 && y % 2 === 0) model.grain(x, y, "+", 1.4);
  },
};

/** A kerb's line joins up with its neighbours. */
function kerbGlyph(scape: Townscape, x: number, y: number): string {
  const joins = (across: number, down: number) => scape.kindAt(x + across, y + down) === "kerb";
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
  return scape.masonry.kerbs[shape >= 0 ? shape : Number(north || south)] ?? " ";
}
