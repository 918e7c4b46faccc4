/** A ruin's tiles obey the same rules as a wreck's, under other names and in other colours. */
import type { Environment } from "../dungeons.ts";
import type { Tile } from "../tiles/tile.ts";
import { TILES, type TileKind } from "../tiles.ts";

type Guise = Partial<Omit<Tile, "code" | "walkable" | "opaque" | "fire">>;
type Guises = Partial<Record<TileKind, Guise>>;

// biome-ignore format: each tile reads best as a line
const EVERYWHERE: Guises = {
  space: { name: "solid rock" },
  airlock: { name: "stair", glyph: "<", about: "Walk on to it to climb out with what you carry." },
  "log-terminal": { name: "inscription", about: "Walk into it to read it." },
  debris: { name: "rubble" },
  remains: { name: "bones", about: "Someone who came for the same thing." },
  dais: { glow: { colour: 0xffc850, radius: 4 }, ground: 0xc8a868, about: "Made to hold one thing." },
};

// biome-ignore format: each tile reads best as a line
const LOCAL: Record<Environment, Guises> = {
  desert: {
    wall: { name: "sandstone wall", colour: 0xf0b878, ground: 0xe09858 },
    floor: { name: "sandy floor", colour: 0xd8b078, ground: 0xa07848 },
    growth: { name: "drifted sand", glyph: "∵", colour: 0xffe0a0, ground: 0xd0a860 },
    shallows: { name: "glazed tiles", glyph: "♢", colour: 0x90f0e0, ground: 0x309098 },
    depths: { name: "dry cistern", glyph: "░", colour: 0x383840, ground: 0x180c08, about: "A dropped stone takes a long time." },
    light: { name: "sun mirror", glyph: "☼", colour: 0xfff8d8, glow: { colour: 0xffe8b0, radius: 8 }, about: "It still catches daylight from a shaft." },
    pillar: { name: "obelisk", glyph: "▮", colour: 0xffd8a0, about: "The sand has had every word off it." },
  },
  forest: {
    wall: { name: "root-bound wall", colour: 0x98c078, ground: 0x78a068 },
    floor: { name: "leaf mould", colour: 0x88985c, ground: 0x586840 },
    growth: { name: "ferns", glyph: '"', colour: 0x90f070, ground: 0x388840 },
    shallows: { name: "rainwater", colour: 0x88d8c8, ground: 0x307878 },
    depths: { name: "lily pond", glyph: "❀", colour: 0xffc0e0, ground: 0x184858, about: "Something turns over under the leaves." },
    light: { name: "glowcaps", glyph: "τ", colour: 0xd8ffc0, glow: { colour: 0x38e890, radius: 7 }, about: "They brighten as you breathe on them." },
    pillar: { name: "tree trunk", glyph: "▮", colour: 0x78e068, about: "It came in by the roof, and now holds it up." },
  },
  underwater: {
    wall: { name: "barnacled wall", colour: 0x80c0d0, ground: 0x6098b8 },
    floor: { name: "wet flagstones", colour: 0x78a8c0, ground: 0x406888 },
    growth: { name: "kelp", glyph: "⁖", colour: 0x68e0b0, ground: 0x287870 },
    shallows: { name: "seawater", colour: 0x98e0ff, ground: 0x2878d0 },
    depths: { name: "flooded shaft", colour: 0x4890f0, ground: 0x103080, about: "It rises and falls with the tide outside." },
    light: { name: "lantern coral", glyph: "ψ", colour: 0xffd0f0, glow: { colour: 0xff50b8, radius: 7 }, about: "It closes when your shadow crosses it." },
    pillar: { name: "column", glyph: "■", colour: 0xb0e0e8, about: "Mussels to the height of your head." },
  },
  temple: {
    wall: { name: "marble wall", colour: 0xe0d8f0, ground: 0xb8b0d0 },
    floor: { name: "paving", colour: 0x9890a8, ground: 0x787088 },
    growth: { name: "mosaic", glyph: "♢", colour: 0xffd070, ground: 0x983048 },
    shallows: { name: "lapis inlay", glyph: "·", colour: 0xffe090, ground: 0x4048b0 },
    depths: { name: "star well", glyph: "⋆", colour: 0xe0e0ff, ground: 0x100c38, about: "It shows a sky, but not this world's." },
    light: { name: "votive flame", glyph: "Ω", colour: 0xe8d8ff, glow: { colour: 0x9060ff, radius: 7 }, about: "Cold, and nobody has fed it." },
    pillar: { name: "column", glyph: "■", colour: 0xf8f0ff, about: "Worn smooth at the height of a forehead." },
  },
  mountain: {
    wall: { name: "frozen rock", colour: 0xb8d0e8, ground: 0x90a8d0 },
    floor: { name: "bare rock", colour: 0x8894a8, ground: 0x586478 },
    growth: { name: "hoarfrost", glyph: "∵", colour: 0xffffff, ground: 0xa8c0e0 },
    shallows: { name: "black ice", glyph: "/", colour: 0xb8f0ff, ground: 0x4890c0 },
    depths: { name: "crevasse", glyph: "░", colour: 0x383840, ground: 0x081028, about: "Blue, then black. Cold air comes up it." },
    light: { name: "ice crystal", colour: 0xe0fcff, glow: { colour: 0x30b8ff, radius: 7 }, about: "It gives back more light than it gets." },
    pillar: { name: "ice pillar", glyph: "▮", colour: 0xd8f4ff, about: "One drip at a time, from roof to floor." },
  },
  ember: {
    wall: { name: "basalt wall", colour: 0xa07068, ground: 0x785058 },
    floor: { name: "warm basalt", colour: 0x806860, ground: 0x706058 },
    growth: { name: "cinders", glyph: "∵", colour: 0xc0a8a0, ground: 0x908080 },
    shallows: { name: "cooling crust", glyph: "∷", colour: 0xff8030, ground: 0x402020 },
    depths: { name: "lava", colour: 0xffe070, ground: 0xff5010, glow: { colour: 0xff4810, radius: 7 }, about: "Your visor darkens by itself." },
    light: { name: "fire vent", glyph: "▲", colour: 0xfff0a0, glow: { colour: 0xff6018, radius: 7 }, about: "It breathes about as often as you do." },
    pillar: { name: "obsidian column", glyph: "■", colour: 0xb898c8, about: "Your lamp looks back from deep inside." },
  },
};

const made = new Map<string, Tile>();

/** A tile as it is in an environment. It is the same object each time. */
export function ruinTile(environment: Environment, kind: TileKind): Tile {
  if (kind === "secret-door") return ruinTile(environment, "wall");
  const key = `${environment}/${kind}`;
  const tile = made.get(key) ?? {
    ...TILES[kind],
    ...EVERYWHERE[kind],
    ...LOCAL[environment][kind],
  };
  made.set(key, tile);
  return tile;
}
