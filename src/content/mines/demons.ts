import type { Range } from "../../core/dice.ts";
import { withArticle } from "../../core/words.ts";

export interface DemonKind {
  name: string;
  /** Also the XP for killing one. */
  health: number;
  /** A blow is 1 and three of these. */
  roll: Range;
  /** It moves and strikes eight ways. */
  isWinged?: boolean;
  /** With nothing else to gain from a mushroom, it calls for help. */
  summons?: "one" | "ring";
}

const CALLER = { summons: "one" } as const;
const BALROG = { ...CALLER, isWinged: true };

/** By level, from 1. */
const DEMONS: readonly DemonKind[] = [
  { name: "homunculus", health: 3, roll: { min: 0, max: 1 } },
  { name: "imp", health: 7, roll: { min: 0, max: 2 } },
  { name: "lesser demon", health: 13, roll: { min: 0, max: 3 } },
  { ...CALLER, name: "demon", health: 21, roll: { min: 1, max: 4 } },
  { ...CALLER, name: "greater demon", health: 31, roll: { min: 2, max: 5 } },
  { ...BALROG, name: "lesser balrog", health: 43, roll: { min: 3, max: 6 } },
  { ...BALROG, name: "balrog", health: 57, roll: { min: 4, max: 7 } },
  { ...BALROG, name: "greater balrog", health: 73, roll: { min: 5, max: 8 } },
  { ...BALROG, name: "balrog captain", health: 91, roll: { min: 6, max: 9 } },
  { ...BALROG, name: "Gothmog", health: 150, roll: { min: 7, max: 10 }, summons: "ring" },
];

export const BOSS_LEVEL = DEMONS.length;
export const DEMON_ROLLS = 3;

export const HUNT = {
  /** With neither you nor a mushroom within this many steps, a demon goes back to sleep. */
  range: 100,
  /** Within `jostle` steps of its goal, it will take `detour` more to get round its fellows. */
  jostle: 12,
  detour: 6,
};

/**
 * A floor answers this many calls for each demon that it began with, and at least `least`. Demons
 * drop mushrooms and mushrooms call demons, so there would otherwise be no end to either, or to XP.
 */
export const CALLS = { each: 1, least: 20 };

export function demonKind(level: number): DemonKind {
  const kind = DEMONS[level - 1];
  if (!kind) throw new RangeError(`no demon is of level ${level}`);
  return kind;
}

/** "an imp", "Gothmog". */
export function aDemon(level: number): string {
  const { name } = demonKind(level);
  return level === BOSS_LEVEL ? name : withArticle(name);
}

/** The highest level that a demon can start at or be raised to by mushrooms. The boss is apart. */
export function growthLimit(depth: number): number {
  return Math.min(2 * depth - 1, BOSS_LEVEL - 1);
}
