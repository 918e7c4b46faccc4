import { namesOf, tableOf } from "../core/tables.ts";

/** A map's side, in cells. */
export const WIDTHS = { min: 6, max: 25 };

/** The longest side of a layout made elsewhere. */
export const MAX_LAYOUT_WIDTH = 1024;

/** The characters of a layout. Any other is an open tile too. */
export const WALL = "X";
export const FLOOR = " ";
export const DOOR = "D";
export const POINT = "i";

/** In the order of their numbers, from 0. */
export const ENVIRONMENTS = tableOf<{ name: string; weight: number }>()({
  desert: { name: "Desert Plateau", weight: 30 },
  forest: { name: "Forest Ruins", weight: 20 },
  underwater: { name: "Underwater Keep", weight: 9 },
  temple: { name: "Stone Temple", weight: 25 },
  mountain: { name: "Mountain Deep", weight: 12 },
  ember: { name: "Ember's Glow", weight: 4 },
});

export type Environment = keyof typeof ENVIRONMENTS;
export const ALL_ENVIRONMENTS = namesOf(ENVIRONMENTS);

/** `doors` and `points` are how many to try for, on average, in a map of middling width. */
export const STRUCTURES = tableOf<{ weight: number; doors: number; points: number }>()({
  rooms: { weight: 69, doors: 1.07, points: 2.05 },
  cavern: { weight: 31, doors: 4.9, points: 1.6 },
});

export type Structure = keyof typeof STRUCTURES;
export const ALL_STRUCTURES = namesOf(STRUCTURES);
