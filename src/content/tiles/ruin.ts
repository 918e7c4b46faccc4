import { tableOf } from "../../core/tables.ts";
import { FLOOR, LOW, type Tile } from "./tile.ts";

/** The marks left by whatever befell the ship. */
export const RUIN = tableOf<Tile>()({
  "ash": { ...FLOOR, code: ",", name: "ash", glyph: ",", colour: 0x8c8078, ground: 0x484440 },
  "debris": { ...FLOOR, code: ";", name: "debris", glyph: "∴", colour: 0xa09890 },
  "frost": { ...FLOOR, code: "f", name: "frost", glyph: "∵", colour: 0xd0ecff, ground: 0x80b0e8 },
  "moss": { ...FLOOR, code: "m", name: "moss", glyph: "⁖", colour: 0x88d070, ground: 0x488848 },
  "stain": { ...FLOOR, code: "s", name: "old blood", glyph: "∙", colour: 0xc04840, ground: 0x883028 },
  "rust": { ...FLOOR, code: "r", name: "rust", glyph: "∷", colour: 0xd07840, ground: 0x985028 },
  "puddle": { ...FLOOR, code: "~", name: "standing water", glyph: "~", colour: 0x78b8e8, ground: 0x3868a0 },
  "sigil": { ...FLOOR, code: "g", name: "chalked sign", glyph: "⁘", colour: 0xe0c8ff, ground: 0x685088, about: "Drawn in one line, without lifting the chalk." },
  "remains": { ...FLOOR, code: "d", name: "remains", glyph: "†", colour: 0xe0d8c0, about: "One of the crew. The pockets are empty." },
  "blaze": { ...LOW, code: "^", name: "burning wreckage", glyph: "▲", colour: 0xfff0a0, ground: 0xff7020, glow: { colour: 0xff4810, radius: 7 }, about: "A split gas line feeds it." },
  "breach": { ...LOW, code: "_", name: "hull breach", glyph: "˙", colour: 0xc8d8ff, ground: 0x000000, about: "Stars, under a skin of clear sealant." },
  "barricade": { ...LOW, code: "X", name: "barricade", glyph: "╪", colour: 0xb8a080, about: "Bunk frames and deck plate, welded in a hurry." },
  "fungus": { ...LOW, code: "t", name: "lantern fungus", glyph: "τ", colour: 0xd0ffb0, glow: { colour: 0x50d860, radius: 5 }, about: "It leans toward your breath." },
  "nest": { ...LOW, code: "N", name: "nest", glyph: "◎", colour: 0xd8a070, about: "Chewed wire and spit. Warm inside." },
  "crystal": { ...LOW, code: "y", name: "singing glass", glyph: "♦", colour: 0xe0d0ff, glow: { colour: 0x8860ff, radius: 5 }, about: "It holds one note, just under hearing." },
  "live-cable": { ...LOW, code: "/", name: "live cable", glyph: "ϟ", colour: 0xe8f8ff, glow: { colour: 0x58a0ff, radius: 5 }, about: "It spits at the deck every few seconds." },
});
