import { tableOf } from "../../core/tables.ts";
import { LOW, TALL, type Tile } from "./tile.ts";

/** What the crew lived among. */
export const FURNITURE = tableOf<Tile>()({
  "table": { ...LOW, code: "=", name: "table", glyph: "╥", colour: 0xd0a878, joins: "╥╨╒╘╥║╒╞╕╛══╕╡══", about: "Bolted down, and ringed by old cups." },
  "seat": { ...LOW, code: "h", name: "seat", glyph: "╥", colour: 0xb0a090, about: "The harness is still buckled." },
  "bunk": { ...LOW, code: "b", name: "bunk", glyph: "▬", colour: 0xa8a0c0, about: "The blanket is thrown back." },
  "pillow": { ...LOW, code: "B", name: "bunk", glyph: "▪", colour: 0xe8e0d0, about: "A picture is pinned by the pillow." },
  "cot": { ...LOW, code: "e", name: "surgical cot", glyph: "▬", colour: 0xc8e8e0, about: "The straps have been cut." },
  "med-cabinet": { ...LOW, code: "M", name: "medical cabinet", glyph: "✚", colour: 0xa0ffd0, glow: { colour: 0x40d8a0, radius: 4 }, about: "Empty bottles, in order of size." },
  "locker": { ...LOW, code: "l", name: "locker", glyph: "▯", colour: 0x98a8c0, about: "Forced already." },
  "gun-rack": { ...LOW, code: "w", name: "weapon rack", glyph: "╫", colour: 0xc0b0a0, about: "The chain hangs loose." },
  "stove": { ...LOW, code: "S", name: "stove", glyph: "▦", colour: 0xd89070, about: "A pan is burnt on to the ring." },
  "pew": { ...LOW, code: "P", name: "pew", glyph: "┃", colour: 0xc09060, about: "Worn pale where people knelt." },
  "altar": { ...LOW, code: "A", name: "altar", glyph: "Π", colour: 0xf8e0a0, ground: 0xa08040, about: "The offerings are washers and ration tokens." },
  "candles": { ...LOW, code: "i", name: "candles", glyph: "¡", colour: 0xfff0b0, glow: { colour: 0xffa030, radius: 5 }, about: "Still burning. Who trims them?" },
  "relic-case": { ...LOW, code: "C", name: "relic case", glyph: "◊", colour: 0xffc0f8, glow: { colour: 0xe048c8, radius: 4 }, about: "A velvet hollow, and a smell of storms." },
  "statue": { ...TALL, code: "Y", name: "statue", glyph: "Ψ", colour: 0xd8d0c0, about: "A founder, with the nose rubbed bright." },
  "shelves": { ...TALL, code: "H", name: "bookshelves", glyph: "▥", colour: 0xc89868, fire: "burns", about: "Ledgers, rutters and hymnals, dry as tinder." },
  "planter": { ...LOW, code: "v", name: "planter", glyph: "♣", colour: 0x78d068, ground: 0x406030, about: "Run to seed, and then run wild." },
  "grow-lamp": { ...LOW, code: "j", name: "grow-lamp", glyph: "¥", colour: 0xffc0e8, glow: { colour: 0xd850b0, radius: 5 }, about: "It keeps a summer of its own." },
  "pool": { ...LOW, code: "W", name: "pool", glyph: "≈", colour: 0x80d0ff, ground: 0x2060c0, about: "Black, cold and deeper than the deck." },
  "bars": { ...LOW, code: "E", name: "cell bars", glyph: "┼", colour: 0x9098a0, joins: "┼╎╌└╎╎┌├╌┘╌┴┐┤┬┼", about: "Days are scratched on the nearest bar." },
});
