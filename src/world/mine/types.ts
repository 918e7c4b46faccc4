import type { MineWeapon } from "../../content/mines/weapons.ts";
import type { Box, Point, Size } from "../../core/geometry.ts";

/** A name and a size decide every floor of a mine, for everyone. */
export interface Mine extends Size {
  name: string;
}

export const DEEPEST = 9;

/** The codes in a floor's rows. */
export const MINE_TILES = { wall: "#", floor: ".", door: "+", up: "<", down: ">" } as const;
export type MineTile = keyof typeof MINE_TILES;

export type MineItem =
  | { kind: "potion" }
  | { kind: "mushroom" }
  | { kind: "weapon"; weapon: MineWeapon; quality: number };

/** A floor as it is first found. */
export interface MineFloor extends Size {
  /** A digit, 0 or 1, for each stair taken down to it. Its depth is one more than its length. */
  path: string;
  rows: string[];
  /** Their floors, without the walls round them. */
  rooms: Box[];
  up: Point;
  /** Two, in the order of their digits; none on the deepest floors. */
  down: Point[];
  /** The boss is of level 10. */
  monsters: (Point & { level: number })[];
  items: (Point & MineItem)[];
}
