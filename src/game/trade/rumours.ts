/** What you have heard in taverns. A rumour keeps only facts; its words are made when it is told. */
import type { MonsterKind } from "../../content/monsters.ts";
import type { Ore } from "../../content/ores.ts";
import type { People } from "../../content/peoples.ts";

export const CARGOES = ["artifacts", "relics", "medpatches", "salvage", "monsters"] as const;

/** Something true of a wreck as it is first found: how many, or for salvage, how many credits' worth. */
export interface Aboard {
  what: (typeof CARGOES)[number];
  amount: number;
  /** Which, if it is monsters. */
  monster?: MonsterKind;
}

export type Fact =
  | { type: "wreck"; system: number; id: string; lastDay: number; aboard: Aboard }
  /** The best price in the system, for a ton. */
  | { type: "ore"; system: number; ore: Ore; place: string; price: number }
  /** What is in a system. */
  | { type: "system"; system: number };

export interface Rumour {
  fact: Fact;
  /** Whose voice it was told in. */
  teller: People;
  day: number;
}

export interface Hearsay {
  /** Oldest first. Each fact is here once, so a galaxy has only so many that don't go stale. */
  rumours: Rumour[];
}

export function newHearsay(): Hearsay {
  return { rumours: [] };
}
