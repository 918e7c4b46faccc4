import { tableOf } from "../../core/tables.ts";
import { FLOOR, LOW, TALL, type Tile } from "./tile.ts";

/** What only ruins have. Each environment names and colours them anew, in `content/ruins/tiles.ts`. */
export const STONEWORK = tableOf<Tile>()({
  /** It passes for wall until it is found, and then it is a door. */
  "secret-door": { ...TALL, code: "$", name: "wall", glyph: "#", colour: 0xc8ccd8 },
  growth: { ...FLOOR, code: "n", name: "growth", glyph: "⁖", colour: 0x88d070 },
  shallows: { ...FLOOR, code: "u", name: "shallows", glyph: "∼", colour: 0x78b8e8 },
  depths: { ...LOW, code: "U", name: "depths", glyph: "≈", colour: 0x4878c8 },
  light: { ...LOW, code: "J", name: "light", glyph: "♦", colour: 0xffe0a0 },
  /** What a point of interest stands on. */
  dais: { ...FLOOR, code: "q", name: "dais", glyph: "∷", colour: 0xf0d898 },
});
