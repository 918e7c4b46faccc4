import { CONDITIONS, type Condition } from "../../../content/vault/conditions.ts";
import { namesOf } from "../../../core/tables.ts";
import type { Game } from "../state.ts";
import type { Turn } from "../turn.ts";

const ALL = namesOf(CONDITIONS);

export function has({ state }: Game, condition: Condition): boolean {
  return state.hero.conditions[condition] !== undefined;
}

/** Always in the same order. */
export function conditionsOf(game: Game): Condition[] {
  return ALL.filter((condition) => has(game, condition));
}

/** What is keeping the hero from acting, if anything is. */
export function helplessness(game: Game): Condition | undefined {
  return conditionsOf(game).find((condition) => CONDITIONS[condition].lasts === "lostTurns");
}

export function isHelpless(game: Game): boolean {
  return helplessness(game) !== undefined;
}

/** Brings it on, or makes it last that much longer. */
export function addCondition(turn: Turn, condition: Condition, amount: number): void {
  if (amount <= 0 || turn.isOver) return;
  if (!has(turn, condition)) turn.tell({ type: "conditionBegan", condition });
  turn.hero.conditions[condition] = (turn.hero.conditions[condition] ?? 0) + amount;
}

export function endCondition(turn: Turn, condition: Condition): void {
  if (!has(turn, condition)) return;
  delete turn.hero.conditions[condition];
  turn.tell({ type: "conditionEnded", condition });
}

/** Uses up one turn, step or hit of it. */
export function wearOff(turn: Turn, condition: Condition): void {
  const left = turn.hero.conditions[condition] ?? 0;
  if (left > 1) turn.hero.conditions[condition] = left - 1;
  else endCondition(turn, condition);
}

export function tickConditions(turn: Turn): void {
  for (const condition of conditionsOf(turn)) {
    if (CONDITIONS[condition].lasts === "turns") wearOff(turn, condition);
  }
}
