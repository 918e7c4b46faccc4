/** A finished game in words, the same on the screen, in a pipe and in the morgue. */
import { counted } from "../../core/words.ts";
import type { Result } from "../../game/turns/turn-game.ts";
import type { Scoring } from "../runs/keeping.ts";
import type { Entry } from "./entry.ts";

/** "first", or "heir 2" for the second heir. */
export function lineageOf({ attempt }: Pick<Entry, "attempt">): string {
  return attempt === 1 ? "first" : `heir ${attempt - 1}`;
}

/** "first attempt", or "heir 2, imported". */
export function marksOf(entry: Entry): string {
  const lineage = entry.attempt === 1 ? "first attempt" : lineageOf(entry);
  return entry.isImported ? `${lineage}, imported` : lineage;
}

export function fateOf({ ending, killer }: Result): string {
  if (ending === "died") return killer ? `killed by ${killer}` : "died";
  return ending === "won" ? "won" : "gave up";
}

/** "killed by an imp at level 3 after 140 rounds, having reached floor 2". */
export function accountOf(result: Result, { turn }: Scoring): string {
  const { level, depth, turns } = result;
  return `${fateOf(result)} at level ${level} after ${counted(turns, turn)}, having reached floor ${depth}`;
}

export function dayOf({ date }: Entry): string {
  return date.slice(0, "2026-12-25".length);
}
