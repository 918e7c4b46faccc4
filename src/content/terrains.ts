import type { Colour } from "../core/colour.ts";
import { isNameIn, tableOf } from "../core/tables.ts";

interface TerrainEntry {
  /** What a world of it is called: "ocean world". */
  name: string;
  /** Stands for it on a map. */
  colour: Colour;
}

/** The kinds of world that can be stood on, and so built on. */
export const GROUNDS = tableOf<TerrainEntry>()({
  desert: { name: "desert world", colour: 0xe0b068 },
  ice: { name: "ice world", colour: 0xc8e8f8 },
  ocean: { name: "ocean world", colour: 0x4c9cf0 },
  jungle: { name: "jungle world", colour: 0x58c060 },
  barren: { name: "barren rock", colour: 0xa8a098 },
  forge: { name: "forge world", colour: 0xf06838 },
});

export const TERRAINS = tableOf<TerrainEntry>()({
  ...GROUNDS,
  "gas-giant": { name: "gas giant", colour: 0xe8b888 },
  "ice-giant": { name: "ice giant", colour: 0x78c8e0 },
});

export type Ground = keyof typeof GROUNDS;
export type Terrain = keyof typeof TERRAINS;

/** Whether a world can be stood on. The giants can't. */
export function isGround(terrain: Terrain): terrain is Ground {
  return isNameIn(GROUNDS, terrain);
}

export const GIANTS: readonly Terrain[] = ["gas-giant", "ice-giant"];
