/** Everything flat: streets, lawns, the wilds and water. */
import type { QuarterKind } from "../../../../content/town/quarters.ts";
import type { StreetKind } from "../../../../content/town/streets/tiles.ts";
import { type Colour, mix, scale } from "../../../../core/colour.ts";
import { EIGHT_WAYS, FOUR_WAYS, type Point, plus } from "../../../../core/geometry.ts";
import { speckle } from "../../../noise.ts";
import { groundColours } from "../../../town/surfaces.ts";
import type { Townscape } from "../../../town/townscape.ts";
import { everyCell } from "../../patches.ts";
import { drawingOf } from "../drawings.ts";
import { flat, inksOf } from "../inks.ts";
import { depthAt, type Joins, joinsOf, raggedDepthAt } from "../joins.ts";
import type { Mosaic } from "../mosaic.ts";
import { Sprite } from "../sprite.ts";
import { BRICKS, COBBLES, EARTH, FLAGS, GRASS, SLABS, type Texture } from "./textures.ts";

interface Ground {
  kind: StreetKind;
  texture: Texture;
  /** The game's streets are dim, under its lamps. This brings one up to daylight. */
  gain?: number;
  /** Where it meets a lower ground it is ragged, unless it has a kerb or a bank. */
  edge?: "kerb" | "bank";
  /** A drawing that is strewn over a share of its cells. */
  litter?: [drawing: string, share: number];
}

const WILD: Ground = { kind: "wild", texture: EARTH, gain: 1.15, litter: ["pebbles", 0.08] };
const WATER = { texture: () => 1, edge: "bank" } as const;

/** Each lies over those before it. */
const GROUNDS: readonly Ground[] = [
  WILD,
  { kind: "rough", texture: EARTH, gain: 1.15, litter: ["pebbles", 0.4] },
  { kind: "shore", texture: EARTH, gain: 1.6, litter: ["pebbles", 0.2] },
  { kind: "yard", texture: EARTH, gain: 1.2, litter: ["tufts", 0.08] },
  { kind: "lawn", texture: GRASS, gain: 1.25, litter: ["tufts", 0.45] },
  { kind: "path", texture: EARTH, gain: 1.5, litter: ["pebbles", 0.3] },
  { kind: "road", texture: EARTH, gain: 1.4, litter: ["pebbles", 0.15] },
  { kind: "alley", texture: COBBLES, gain: 1.35 },
  { kind: "street", texture: COBBLES, gain: 1.5 },
  { kind: "kerb", texture: FLAGS, gain: 1.6, edge: "kerb" },
  { kind: "avenue", texture: BRICKS, gain: 1.5, edge: "kerb" },
  { kind: "square", texture: FLAGS, gain: 1.5, edge: "kerb" },
  { kind: "field", texture: SLABS, gain: 1.35, edge: "kerb" },
  { kind: "pond", ...WATER, litter: ["ripples", 0.4] },
  { kind: "sea", ...WATER, litter: ["ripples", 0.3] },
];
const RANKS = new Map(GROUNDS.map(({ kind }, rank) => [kind, rank]));
const BEDS: Partial<Record<StreetKind, StreetKind>> = {
  flowers: "lawn",
  roof: "yard",
  door: "yard",
  barred: "yard",
  court: "yard",
  gate: "avenue",
  ship: "field",
  airlock: "field",
  beacon: "field",
};
const PAVED: readonly StreetKind[] = ["street", "alley"];
const SURROUNDED: Joins = 0xff;
const GLINT = 0xfff0b0;
const FOAM = 0xe8f4f8;
/** How many cells away to look for the ground that something stands on. */
const REACHES = [1, 2, 3, 4];

export function layGround(mosaic: Mosaic, scape: Townscape): void {
  const ranks = everyCell(mosaic).map((cell) => rankUnder(scape, cell));
  const rankAt = ({ x, y }: Point) =>
    x < 0 || x >= mosaic.width ? undefined : ranks[y * mosaic.width + x];
  for (const cell of everyCell(mosaic)) {
    const rank = rankAt(cell) ?? 0;
    const ranksBeside = EIGHT_WAYS.map((way) => rankAt(plus(cell, way)) ?? rank);
    const lower = ranksBeside.find((other) => other < rank);
    if (lower !== undefined) laySurface(mosaic, scape, cell, lower, SURROUNDED);
    const joins =
      lower === undefined ? SURROUNDED : joinsOf(cell, (other) => (rankAt(other) ?? rank) >= rank);
    laySurface(mosaic, scape, cell, rank, joins);
    if (joins === SURROUNDED) layLitter(mosaic, scape, cell, GROUNDS[rank] ?? WILD);
  }
}

function laySurface(
  mosaic: Mosaic,
  scape: Townscape,
  cell: Point,
  rank: number,
  joins: Joins,
): void {
  const ground = GROUNDS[rank] ?? WILD;
  const quarter = PAVED.includes(ground.kind) ? scape.quarterAt(cell.x, cell.y) : undefined;
  mosaic.lay(cell, `${ground.kind} ${quarter} ${joins}`, () =>
    surface(ground, colourOf(scape, ground, quarter), joins),
  );
}

function layLitter(mosaic: Mosaic, scape: Townscape, cell: Point, ground: Ground): void {
  const [drawing, share = 0] = ground.litter ?? [];
  if (!drawing || speckle(cell.x, cell.y) >= share) return;
  const turns = drawing === "tufts" ? 0 : 2 * Math.floor(speckle(cell.y, cell.x) * 2);
  mosaic.lay(cell, `${ground.kind} litter ${turns}`, () =>
    flat(
      drawingOf(drawing, turns),
      inksOf(mix(scale(colourOf(scape, ground), 1.2), GLINT, 0.16)),
      0.8,
    ),
  );
}

function colourOf(scape: Townscape, { kind, gain = 1 }: Ground, quarter?: QuarterKind): Colour {
  return scale(groundColours(scape, quarter)[kind] ?? scape.tiles[kind].colour, gain);
}

function surface({ texture, edge }: Ground, colour: Colour, joins: Joins): Sprite {
  return Sprite.of((x, y) => {
    const plain = scale(colour, texture(x, y));
    if (edge === "kerb") return depthAt(joins, x, y) < 1 ? scale(colour, 0.72) : plain;
    const depth = raggedDepthAt(joins, x, y);
    if (depth < 0) return undefined;
    if (edge !== "bank" || depth > 5) return plain;
    return mix(colour, FOAM, depth < 1.2 ? 0.55 : 0.16);
  });
}

/** A cell's own ground, or else the nearest dry ground to whatever stands on it. */
function rankUnder(scape: Townscape, { x, y }: Point): number {
  const kind = scape.kindAt(x, y);
  const own = RANKS.get(BEDS[kind] ?? kind);
  if (own !== undefined) return own;
  for (const reach of REACHES) {
    const kinds = FOUR_WAYS.map((way) => scape.kindAt(x + way.x * reach, y + way.y * reach));
    const ranks = kinds.flatMap((other) => (other === "pond" ? [] : (RANKS.get(other) ?? [])));
    if (ranks.length > 0) return Math.min(...ranks);
  }
  return RANKS.get(scape.quarterAt(x, y) ? "yard" : "wild") ?? 0;
}
