import { namesOf, tableOf } from "../core/tables.ts";
import { FURNITURE } from "./tiles/furniture.ts";
import { MACHINERY } from "./tiles/machinery.ts";
import { STONEWORK } from "./tiles/stonework.ts";
import { FLOOR, LOW, TALL, type Tile } from "./tiles/tile.ts";
import { WRECKAGE } from "./tiles/wreckage.ts";

const STRUCTURE = tableOf<Tile>()({
  space: { ...TALL, code: " ", name: "space", glyph: " ", colour: 0x000000 },
  wall: { ...TALL, code: "#", name: "bulkhead", glyph: "#", colour: 0xc8ccd8 },
  viewport: {
    ...TALL,
    code: "|",
    name: "viewport",
    glyph: "#",
    colour: 0x70e8ff,
    ground: 0x2080a0,
    about: "The stars go slowly round.",
  },
  pillar: {
    ...TALL,
    code: "I",
    name: "pillar",
    glyph: "■",
    joins: "■■▐▐■■▐▐▌▌██▌▌██",
    ground: 0x988470,
    colour: 0xe8e0d0,
    about: "It holds up the deck above.",
  },
  floor: { ...FLOOR, code: ".", name: "deck", glyph: "·", colour: 0x8c8c90 },
  "guide-line": { ...FLOOR, code: "-", name: "painted line", glyph: "─", colour: 0xd8b050 },
  grating: { ...FLOOR, code: ":", name: "grating", glyph: "∷", colour: 0x60646c, ground: 0x585c68 },
  carpet: { ...FLOOR, code: "a", name: "carpet", glyph: "·", colour: 0xc07868, ground: 0x904048 },
  door: {
    ...TALL,
    walkable: true,
    code: "+",
    name: "door",
    glyph: "+",
    colour: 0xffd080,
    ground: 0x48280c,
  },
  "open-door": { ...FLOOR, code: "'", name: "open door", glyph: "╌", colour: 0xe0b070 },
  airlock: {
    ...FLOOR,
    code: "0",
    name: "airlock",
    glyph: "Θ",
    colour: 0x52e8a0,
    glow: { colour: 0x20e080, radius: 5 },
    about: "Walk into it to leave with what you carry.",
  },
  "log-terminal": {
    ...LOW,
    code: "?",
    name: "log terminal",
    glyph: "¶",
    colour: 0xffe08a,
    glow: { colour: 0xe0b030, radius: 3 },
    about: "Walk into it to read the ship's log.",
  },
});

export const TILES = { ...STRUCTURE, ...MACHINERY, ...FURNITURE, ...WRECKAGE, ...STONEWORK };

export type TileKind = keyof typeof TILES;

const KINDS_BY_CODE = new Map(namesOf(TILES).map((kind) => [TILES[kind].code, kind]));

export function tileKindOf(code: string): TileKind | undefined {
  return KINDS_BY_CODE.get(code);
}
