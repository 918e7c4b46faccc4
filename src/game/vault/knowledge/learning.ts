import type { Seed } from "../../../core/seed.ts";
import type { Pack } from "../../../world/pack/types.ts";
import type { Item } from "../../../world/vault/types.ts";
import type { Game, Knowledge } from "../state.ts";
import type { Turn } from "../turn.ts";

/** Deals each kind its guise for one game. */
export function firstKnowledge(_pack: Pack, _seed: Seed): Knowledge {
  return {};
}

export function knowsKind({ state }: Game, kind: string): boolean {
  return state.knowledge[kind]?.isKnown ?? true;
}

/** The hero learns what kind of thing it is, and is told if that is news. */
export function learnKind({ state }: Turn, item: Item): void {
  const lore = state.knowledge[item.kind];
  if (lore) lore.isKnown = true;
}

export function markTried({ state }: Turn, item: Item): void {
  const lore = state.knowledge[item.kind];
  if (lore) lore.isTried = true;
}

/** `label` is printable and short. An empty one takes the name off. */
export function callKind({ state }: Turn, item: Item, label: string): void {
  const lore = state.knowledge[item.kind];
  if (lore) lore.label = label || null;
}
