/** Saving throws: d20 and half the level must reach the pack's figure. */

import { rolled } from "../../../content/vault/rolls.ts";
import { clamp } from "../../../core/numbers.ts";
import type { Creature } from "../../../world/vault/types.ts";
import { powerOf } from "../inventory/powers.ts";
import type { Game } from "../state.ts";
import type { Turn } from "../turn.ts";
import { D20 } from "./blows.ts";

type Peril = "poison" | "magic";

export function heroSaves(turn: Turn, against: Peril): boolean {
  const bonus = against === "magic" ? powerOf(turn, "protection") : 0;
  return saves(turn, turn.hero.level, against, bonus);
}

export function creatureSaves(turn: Turn, { level }: Creature, against: Peril): boolean {
  return saves(turn, level, against, 0);
}

/** The chance that a creature fails to save against magic. */
export function oddsPastSave(game: Game, { level }: Creature): number {
  return clamp(leastToSave(game, level, "magic") - 1, 0, D20.sides) / D20.sides;
}

function saves(turn: Turn, level: number, against: Peril, bonus: number): boolean {
  return rolled(turn.dice, D20) + bonus >= leastToSave(turn, level, against);
}

function leastToSave({ pack }: Game, level: number, against: Peril): number {
  const needs = against === "poison" ? pack.figures.poisonSave : pack.figures.magicSave;
  return needs - Math.floor(level / 2);
}
