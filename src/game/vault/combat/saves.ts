/** Saving throws: d20 and half the level must reach the pack's figure. */

import { rolled } from "../../../content/vault/rolls.ts";
import type { Creature } from "../../../world/vault/types.ts";
import { powerOf } from "../inventory/powers.ts";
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

function saves({ dice, pack }: Turn, level: number, against: Peril, bonus: number): boolean {
  const needs = against === "poison" ? pack.figures.poisonSave : pack.figures.magicSave;
  return rolled(dice, D20) + Math.floor(level / 2) + bonus >= needs;
}
