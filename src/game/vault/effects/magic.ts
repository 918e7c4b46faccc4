import { rolledAmount } from "../../../content/vault/rolls.ts";
import { EIGHT_WAYS, type Point } from "../../../core/geometry.ts";
import type { Turn } from "../turn.ts";
import type { Effect, Use } from "../wiring.ts";
import type { Feeling } from "./events.ts";

/** It tells whatever the hero could notice of it, and nothing else. */
export type Magic = (turn: Turn, use: Use) => void;

/** An effect is noticed exactly when it tells something, so no event gives an unknown item away. */
export function effectOf(magic: Magic): Effect {
  return (turn, use) => {
    const { chance } = use.call;
    const isAnswer = use.chosen !== null;
    if (turn.isOver || (!isAnswer && chance < 1 && !turn.dice.chance(chance))) return "unnoticed";
    const told = turn.events.length;
    magic(turn, use);
    const hasAsked = turn.state.question?.call === use.call;
    return turn.events.length > told || hasAsked ? "noticed" : "unnoticed";
  };
}

export function amountOf({ dice }: Turn, { call }: Pick<Use, "call">): number {
  return rolledAmount(dice, call.amount);
}

export function aimOf({ dice }: Turn, { aim }: Use): Point {
  return aim ?? dice.pick(EIGHT_WAYS);
}

export function feel(turn: Turn, feeling: Feeling): void {
  turn.tell({ type: "felt", feeling });
}
