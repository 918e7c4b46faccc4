/** A game of the mines, as plain data. Floors are made again from the mine; only changes are kept. */
import type { Arm, MineWeapon } from "../../content/mines/weapons.ts";
import type { DiceState } from "../../core/dice.ts";
import type { Point } from "../../core/geometry.ts";
import type { Seed } from "../../core/seed.ts";
import type { Mine } from "../../world/mine/types.ts";
import type { PackedCells } from "./packing.ts";

/** What ancestors saw of each floor of one mine, by its path. A first attempt inherits `{}`. */
export type Inheritance = Record<string, PackedCells>;

export interface MineSetup {
  mine: Mine;
  /** The hero's. */
  name: string;
  /** Of the dice for combat. It has no say in the floors. */
  seed: Seed;
  /** 1 for the first of a line, and more for heirs. */
  attempt: number;
  maps: Inheritance;
}

export interface Hero extends Point {
  level: number;
  health: number;
  xp: number;
  mood: number;
  potions: number;
  mushrooms: number;
  wielded: MineWeapon;
  /** The quality of your best weapon of each kind that you have. */
  weapons: Partial<Record<MineWeapon, number>>;
  /** The way of your last step with a sword, if you have done nothing since. */
  heading: Point | null;
  /** How many further steps you have taken that way. */
  charge: number;
  /** In the last round. */
  wasHit: boolean;
}

/** A demon spends the round in which it is seen `waking`. */
export const ALERTNESS = ["asleep", "waking", "awake"] as const;

export interface Demon extends Point {
  id: number;
  level: number;
  health: number;
  alertness: (typeof ALERTNESS)[number];
  /** The rounds that it has yet to lose. */
  knocked: number;
}

/**
 * What is in play on a floor that you have been to. Whatever a cell began with comes into play when
 * you first see it, so the rest of the floor costs nothing. Cells are numbered in reading order.
 */
export interface Visit {
  /** As of when you last left. The chart knows better while you are there. */
  seen: PackedCells;
  demons: Demon[];
  weapons: (Point & Arm)[];
  potions: number[];
  mushrooms: number[];
  /** Mushrooms that were gone, though still on your chart, when you last left. */
  eaten: number[];
  /** Doors opened or broken. */
  opened: number[];
  /** How many demons have been called here. */
  summoned: number;
}

export type Ending =
  | { type: "won" }
  | { type: "gaveUp" }
  /** `killer` is a demon's level. */
  | { type: "died"; killer: number; lastWords: string };

export interface MineState extends Omit<MineSetup, "seed"> {
  dice: DiceState;
  round: number;
  kills: number;
  lastId: number;
  hero: Hero;
  /** Of the floor that you are on. */
  path: string;
  /** That floor as you know it, in the codes of `CHART`. */
  chart: string[];
  /** By path. */
  visits: Record<string, Visit>;
  ending: Ending | null;
}
