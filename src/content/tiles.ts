import type { Colour } from "../core/colour.ts";
import { namesOf, tableOf } from "../core/tables.ts";

export interface Tile {
  /** One ASCII character that stands for the tile in saves, JSON maps and test fixtures. */
  code: string;
  name: string;
  glyph: string;
  colour: Colour;
  /** A shut door is walkable: walking into it opens it. */
  walkable: boolean;
  /** Stops sight and shots. */
  opaque: boolean;
  /** What you notice when you walk into it or look at it. */
  about?: string;
  /** Cargo burns down to ash; fuel explodes. */
  fire?: "burns" | "explodes";
  /** The light it gives off, reaching `radius` cells across. */
  glow?: { colour: Colour; radius: number };
}

const FLOOR = { walkable: true, opaque: false };
const LOW = { walkable: false, opaque: false };
const TALL = { walkable: false, opaque: true };

export const TILES = tableOf<Tile>()({
  space: { ...TALL, code: " ", name: "space", glyph: " ", colour: 0x000000 },
  wall: { ...TALL, code: "#", name: "bulkhead", glyph: "#", colour: 0x8a9cc0 },
  floor: { ...FLOOR, code: ".", name: "deck", glyph: "·", colour: 0x8c8c90 },
  ash: { ...FLOOR, code: ",", name: "ash", glyph: ",", colour: 0x6c6460 },
  door: { ...TALL, walkable: true, code: "+", name: "door", glyph: "+", colour: 0xe0b070 },
  "open-door": { ...FLOOR, code: "'", name: "open door", glyph: "╌", colour: 0xe0b070 },
  airlock: { ...FLOOR, code: "0", name: "airlock", glyph: "Θ", colour: 0x52e8a0 },
  "log-terminal": { ...LOW, code: "?", name: "log terminal", glyph: "▣", colour: 0xffe08a },
  table: { ...LOW, code: "=", name: "table", glyph: "═", colour: 0xb09878 },
  crate: { ...TALL, code: "x", name: "crate", glyph: "╳", colour: 0xc08c50, fire: "burns" },
  "fuel-drum": {
    ...LOW,
    code: "o",
    name: "fuel drum",
    glyph: "◘",
    colour: 0xff7040,
    fire: "explodes",
  },
});

export type TileKind = keyof typeof TILES;

const KINDS_BY_CODE = new Map(namesOf(TILES).map((kind) => [TILES[kind].code, kind]));

export function tileKindOf(code: string): TileKind | undefined {
  return KINDS_BY_CODE.get(code);
}
