import { namesOf, tableOf } from "../../../core/tables.ts";
import { CEREMONY, CUSTOMS, HOUSEHOLD, TRADES } from "./furniture.ts";
import { type IndoorTile, lit, look, underfoot } from "./tile.ts";

const DAYLIGHT = 0xb8d8ff;

// biome-ignore format: a table reads best with an entry to a line
export const INDOOR_TILES = tableOf<IndoorTile>()({
  street: { code: " ", name: "outside", walkable: false, ground: "wall", look: look(" ", "stone") },
  wall: { code: "#", name: "wall", walkable: false, ground: "wall", look: look("#", "stone") },
  window: { code: "0", name: "window", walkable: false, ground: "wall", about: "The street goes by outside.", look: lit(look("□", 0xd0e8ff, 0x385878), DAYLIGHT, 7, 0.22) },
  doorway: { code: "+", name: "doorway", walkable: true, ground: "door", look: { ...look(" ", "wood"), plain: "+" } },
  exit: { code: ">", name: "street door", walkable: true, ground: "door", look: lit(look(">", 0x06281a, 0x58f0a8), 0x70f0b0, 7, 0.5) },
  floor: underfoot(".", "floor", { ...look(" ", "stone"), plain: "·" }),
  rug: underfoot(",", "rug", { ...look(" ", "trim", "cloth"), plain: "░" }),
  dais: underfoot(":", "dais", { ...look("·", "stone", "darkStone"), plain: ":" }),
  stool: underfoot("h", "stool", look("▫", "wood")),
  litter: underfoot(";", "sweepings", look(",'`∙", 0xb89860)),
  slip: underfoot("_", "rails", look("─", 0x4c4838, 0x242428)),
  bath: underfoot("~", "bath", lit(look("∼∼∼ ", [0x80d8e8, 0x58b8d8], 0x14607c), 0x38b0d8, 4, 0.035)),
  steam: underfoot("%", "steam", lit(look("∫˚ ∫", [0xd8d0d0, 0xb0a8a8], 0x6c605c), 0xffe8e0, 3, 0.06)),
  ...HOUSEHOLD,
  ...TRADES,
  ...CEREMONY,
  ...CUSTOMS,
});

export type IndoorKind = keyof typeof INDOOR_TILES;

const KINDS_BY_CODE = new Map(namesOf(INDOOR_TILES).map((kind) => [INDOOR_TILES[kind].code, kind]));

/** Anything that is not a tile's code is outside. */
export function indoorKindOf(code: string): IndoorKind {
  return KINDS_BY_CODE.get(code) ?? "street";
}
