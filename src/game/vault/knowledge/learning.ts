/** How the hero comes to know what things are. */
import type { ItemClass } from "../../../content/vault/rules.ts";
import type { Item } from "../../../world/vault/types.ts";
import type { Game } from "../state.ts";
import { classOf } from "../state.ts";
import type { Turn } from "../turn.ts";
import { shown } from "./names.ts";

/** Two of one kind of these may differ: in pluses, charges or a curse. */
const INDIVIDUAL: readonly ItemClass[] = ["weapon", "projectile", "armour", "ring", "stick"];

export function knowsKind({ state }: Game, kind: string): boolean {
  return state.knowledge[kind]?.isKnown ?? true;
}

/** Whether there is nothing more to learn about it. */
export function knowsAll(game: Game, item: Item): boolean {
  const isIndividual = INDIVIDUAL.includes(classOf(game, item));
  return knowsKind(game, item.kind) && (item.isKnown || !isIndividual);
}

/** The hero learns what kind of thing it is, and is told if that is news. */
export function learnKind(turn: Turn, item: Item): void {
  if (!knowsKind(turn, item.kind)) learn(turn, item, item.isKnown);
}

/** The hero learns its kind, and its own pluses, charges and curse. */
export function learnAll(turn: Turn, item: Item): void {
  if (!knowsAll(turn, item)) learn(turn, item, true);
}

/** It has been used, and nothing was seen to come of it. */
export function markTried(turn: Turn, item: Item): void {
  if (turn.events.at(-1)?.type === "used") turn.tell({ type: "felt", feeling: "nothing" });
  const lore = turn.state.knowledge[item.kind];
  if (lore) lore.isTried = true;
}

/** `label` is printable and short. An empty one takes the name off. */
export function callKind({ state }: Turn, item: Item, label: string): void {
  const lore = state.knowledge[item.kind];
  if (lore) lore.label = label || null;
}

function learn(turn: Turn, item: Item, isKnown: boolean): void {
  const was = shown(turn, item).name;
  const lore = turn.state.knowledge[item.kind];
  if (lore) Object.assign(lore, { isKnown: true, label: null });
  if (INDIVIDUAL.includes(classOf(turn, item))) item.isKnown = isKnown;
  turn.tell({ type: "identified", was, item: shown(turn, item) });
}
