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

export type FactOf<Type extends Fact["type"]> = Extract<Fact, { type: Type }>;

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

export function wreckRumour(hearsay: Hearsay, id: string): FactOf<"wreck"> | undefined {
  return factsOf(hearsay, "wreck").find((fact) => fact.id === id);
}

export function oreRumours(hearsay: Hearsay, system: number): FactOf<"ore">[] {
  return factsOf(hearsay, "ore").filter((fact) => fact.system === system);
}

export function hasHeardOf({ rumours }: Hearsay, system: number): boolean {
  return rumours.some(({ fact }) => fact.type === "system" && fact.system === system);
}

function factsOf<Type extends Fact["type"]>({ rumours }: Hearsay, type: Type): FactOf<Type>[] {
  return rumours.map(({ fact }) => fact).filter((fact): fact is FactOf<Type> => fact.type === type);
}
