import { tableOf } from "../../core/tables.ts";
import { LOW, TALL, type Tile } from "./tile.ts";

/** What made the ship go, and what it carried. */
export const MACHINERY = tableOf<Tile>()({
  "reactor": { ...LOW, code: "R", name: "reactor core", glyph: "◉", colour: 0xf0d0ff, ground: 0x8040c0, glow: { colour: 0xa848ff, radius: 10 }, about: "Banked, not dead. Your teeth hum." },
  "shielding": { ...LOW, code: "%", name: "reactor shielding", glyph: "▒", colour: 0x9888d0, about: "Lead brick, warm through your glove." },
  "pipe": { ...LOW, code: "p", name: "coolant pipe", glyph: "═", colour: 0x88a8c0, joins: "═║═╚║║╔╠═╝═╩╗╣╦╬", about: "Something still trickles inside." },
  "pump": { ...LOW, code: "Q", name: "pump", glyph: "Ω", colour: 0xa8c0d0, about: "Seized at the top of its stroke." },
  "console": { ...LOW, code: "c", name: "console", glyph: "▣", colour: 0x90f0ff, glow: { colour: 0x20c0d8, radius: 4 }, about: "It asks for a password, over and over." },
  "star-globe": { ...LOW, code: "*", name: "star globe", glyph: "☼", colour: 0xc0dcff, glow: { colour: 0x4080ff, radius: 7 }, about: "The course ends a long way from here." },
  "lathe": { ...LOW, code: "L", name: "lathe", glyph: "¤", colour: 0xc0c8d0, about: "A half-cut bolt is still in the chuck." },
  "furnace": { ...TALL, code: "F", name: "furnace", glyph: "▓", colour: 0xff9848, glow: { colour: 0xff5010, radius: 5 }, about: "The slag has a skin on it, and no more." },
  "gun": { ...LOW, code: "G", name: "gun mount", glyph: "╬", colour: 0xa8b0b8, joins: "╬║═╩║║╦╠═╩═╩╦╣╦╬", about: "Loaded, laid and never fired." },
  "tank": { ...TALL, code: "T", name: "tank", glyph: "◙", colour: 0x78b0c8, about: "It rings half full." },
  "vat": { ...LOW, code: "V", name: "specimen vat", glyph: "◍", colour: 0xb0ffa0, glow: { colour: 0x48e050, radius: 4 }, about: "What floats in it turns to follow your lamp." },
  "sleeper": { ...LOW, code: "Z", name: "cold-sleep casket", glyph: "▬", colour: 0xa8d0f0, joins: "▬▬◖◖▬▬◖◖◗◗■■◗◗■■", about: "Frost on the inside of the lid." },
  "casket-light": { ...LOW, code: "z", name: "casket monitor", glyph: "▪", colour: 0xb0d0ff, glow: { colour: 0x3868e0, radius: 3 }, about: "One flat blue line." },
  "rack": { ...LOW, code: "k", name: "storage rack", glyph: "≡", colour: 0xa0b098, about: "Every bin is labelled, and every label is wrong." },
  "ore": { ...LOW, code: "O", name: "ore heap", glyph: "▒", colour: 0xb08868, about: "Low grade. Not worth the carrying." },
  "crate": { ...TALL, code: "x", name: "crate", glyph: "╳", colour: 0xe0a058, ground: 0x906030, fire: "burns", about: "Dry slats and packing straw. It would burn." },
  "fuel-drum": { ...LOW, code: "o", name: "fuel drum", glyph: "◘", colour: 0xff7040, fire: "explodes", about: "Full, and weeping at the seam. Keep fire away." },
});
