import type { Damage, Reaction } from "../../content/damage.ts";
import type { MonsterKind } from "../../content/monsters.ts";

export interface MonsterLore {
  kills: number;
  /** How it took each kind of damage that you have tried on it. */
  reactions: Partial<Record<Damage, Reaction>>;
}

/** What you have learned about the monsters that you have fought. */
export type Lore = Partial<Record<MonsterKind, MonsterLore>>;

/** Your notes on a kind of monster, begun if need be. */
export function notesOn(lore: Lore, kind: MonsterKind): MonsterLore {
  const notes = lore[kind] ?? { kills: 0, reactions: {} };
  lore[kind] = notes;
  return notes;
}
