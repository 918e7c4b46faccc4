import type { Colour } from "../../../core/colour.ts";

/** What each people builds with. `cloth` is dyed differently from room to room. */
export type Material = "wood" | "darkWood" | "stone" | "darkStone" | "cloth" | "trim" | "flame";

/** A colour under white light, or a material that has one. */
export type Ink = Colour | Material;

export interface IndoorTile {
  /** Its ASCII character in a map's rows, and in a stamp. */
  code: string;
  name: string;
  walkable: boolean;
  ground: "wall" | "door" | "open" | "obstacle";
  about?: string;
  look: TileLook;
}

export interface TileLook {
  /** Each cell takes one of these at random, unless `isRun`. */
  glyphs: string;
  /** The glyphs are instead the left end, the middle and the right end of a row. */
  isRun?: boolean;
  /** Each cell takes one of these at random. */
  inks: readonly Ink[];
  /** Without one, the floor shows behind the glyph. */
  fill?: Ink;
  /** It gives light, and so keeps its own colours. */
  glow?: { ink: Ink; radius: number; strength: number };
  /** What stands for it where there is no colour, if its glyph won't do. */
  plain?: string;
}

export function look(glyphs: string, ink: Ink | Ink[], fill?: Ink): TileLook {
  return { glyphs, inks: [ink].flat(), ...(fill === undefined ? {} : { fill }) };
}

export function run(glyphs: string, ink: Ink, fill?: Ink): TileLook {
  return { ...look(glyphs, ink, fill), isRun: true };
}

export function lit(base: TileLook, ink: Ink, radius: number, strength: number): TileLook {
  return { ...base, glow: { ink, radius, strength } };
}

export function underfoot(code: string, name: string, look: TileLook): IndoorTile {
  return { code, name, walkable: true, ground: "open", look };
}

export function solid(code: string, name: string, look: TileLook, about: string): IndoorTile {
  return { code, name, walkable: false, ground: "obstacle", about, look };
}
