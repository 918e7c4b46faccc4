/** Quaffing, reading, eating and zapping, as far as the item's own effects. */
import type { ItemClass, UseName } from "../../../content/vault/rules.ts";
import type { Point } from "../../../core/geometry.ts";
import { itemKind } from "../../../world/pack/kinds.ts";
import type { Item } from "../../../world/vault/types.ts";
import type { Refusal } from "../events.ts";
import { learnKind, markTried } from "../knowledge/learning.ts";
import { shown } from "../knowledge/names.ts";
import type { Carried, Game } from "../state.ts";
import type { Turn } from "../turn.ts";
import type { Outcome } from "../wiring.ts";
import { carriedAs, takeOut } from "./carrying.ts";
import { isStuck } from "./equipment.ts";

const MADE_FOR: Record<UseName, ItemClass> = {
  quaff: "potion",
  read: "scroll",
  eat: "food",
  zap: "stick",
};

/** An item can be used as its class is, and in any way that the pack gives it an effect for. */
export function usingRefusal({ pack }: Game, item: Carried, use: UseName): Refusal | undefined {
  const kind = itemKind(pack, item.kind);
  if (kind.class !== MADE_FOR[use] && kind.effects[use].length === 0) return "wrongClass";
  return use !== "zap" && isStuck(item) ? "cursed" : undefined;
}

export function consume(turn: Turn, carried: Carried, use: UseName): void {
  takeEffect(turn, takeOut(turn, carried, 1), use, null);
}

export function zap(turn: Turn, stick: Carried, aim: Point): void {
  if (stick.charges <= 0) {
    turn.tell({ type: "used", use: "zap", item: shown(turn, stick) });
    turn.tell({ type: "fizzled" });
    return;
  }
  stick.charges--;
  const outcomes = takeEffect(turn, stick, "zap", aim);
  if (outcomes.length > 0 && outcomes.every((outcome) => outcome === "failed")) stick.charges++;
}

function takeEffect(turn: Turn, item: Item, use: UseName, aim: Point | null): Outcome[] {
  turn.tell({ type: "used", use, item: shown(turn, item) });
  const outcomes: Outcome[] = [];
  for (const call of itemKind(turn.pack, item.kind).effects[use]) {
    if (turn.isOver) break;
    outcomes.push(turn.wiring.effects[call.name](turn, { call, item, aim, chosen: null }));
  }
  if (outcomes.includes("noticed")) learnKind(turn, item);
  else markTried(turn, item);
  return outcomes;
}

export function answerRefusal({ state }: Game, letter: string | null): Refusal | undefined {
  if (!state.question) return "noQuestion";
  return letter === null || state.question.letters.includes(letter) ? undefined : "wrongClass";
}

export function answer(turn: Turn, letter: string | null): void {
  const { question } = turn.state;
  const chosen = letter === null ? undefined : carriedAs(turn, letter);
  turn.state.question = null;
  if (!question || !chosen) return;
  const { call } = question;
  turn.wiring.effects[call.name](turn, { call, item: null, aim: null, chosen });
}

/** Whatever has been stolen since a question was asked is no longer an answer to it. */
export function reviewQuestion(turn: Turn): void {
  const { question } = turn.state;
  if (!question) return;
  question.letters = question.letters.filter((letter) => carriedAs(turn, letter));
  if (question.letters.length === 0 || turn.isOver) turn.state.question = null;
}
