import type { Colour } from "../../core/colour.ts";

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
  /** The colour of the cell behind the glyph under white light, where it isn't bare deck. */
  ground?: Colour;
  /** Glyphs that join it to its like, by which neighbours match: north 1, east 2, south 4, west 8. */
  joins?: string;
}

export const FLOOR = { walkable: true, opaque: false };
export const LOW = { walkable: false, opaque: false };
export const TALL = { walkable: false, opaque: true };
