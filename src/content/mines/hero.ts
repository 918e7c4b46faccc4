/** The figures of the hero of the mines. */
import type { Size } from "../../core/geometry.ts";

export const START = { health: 10, potions: 1 };
export const TOP_LEVEL = 21;

/** A winner scores this, less the rounds taken. */
export const WINNING_SCORE = 1_000_000;

export const TEMPERS = ["calm", "frenzied", "berserk"] as const;
export type Temper = (typeof TEMPERS)[number];

/** The damage added for each of your levels. */
export const TEMPER_BONUS: Record<Temper, number> = { calm: 0, frenzied: 2, berserk: 4 };
export const CHARGE_BONUS = 2;
export const VORPAL_BONUS = 2;
/** The damage added for each grade of a weapon's quality. */
export const QUALITY_BONUS = 2;
/** A blow is 1, its bonuses, and this many rolls from 0 to your level. */
export const HERO_ROLLS = 2;

/** What moves your mood. `lull` is a round in which nothing else did. */
export const MOOD = { wound: 5, kill: 10, mushroom: -2, potion: -40, lull: -1 };

/** Below so many thirds of full health, all but a lull move it so many times as far. */
export const DESPERATION = [
  { thirds: 1, times: 4 },
  { thirds: 2, times: 2 },
];

export function fullHealthAt(level: number): number {
  let health = START.health;
  for (let gained = 1; gained < level; gained++) health += Math.floor(health / 2);
  return health;
}

/** The XP at which a level is reached. A larger mine has more to kill, and asks more. */
export function xpForLevel(level: number, { width, height }: Size): number {
  const scale = Math.floor((width + height) / 10);
  let xp = 0;
  for (let from = 1; from < level; from++) xp += (scale + 2 * from) * (from * from + from + 1);
  return xp;
}

export function moodThresholds({ width, height }: Size): { frenzyAt: number; berserkAt: number } {
  const frenzyAt = Math.floor((width + height) / 2);
  return { frenzyAt, berserkAt: 3 * frenzyAt };
}
