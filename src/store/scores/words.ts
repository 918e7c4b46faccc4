/** A finished game in words, the same on the screen, in a pipe and in the morgue. */
import { counted } from "../../core/words.ts";
import type { Result } from "../../game/turns/turn-game.ts";
import type { Scoring } from "../runs/keeping.ts";
import type { Entry } from "./entry.ts";

const IN_FULL: Record<string, string> = { first: "first attempt", random: "random seed" };

/** "first", or "heir 2" for the second heir. */
export function lineageOf({ attempt }: Pick<Entry, "attempt">): string {
  return attempt === 1 ? "first" : `heir ${attempt - 1}`;
}

/** "heir 2", "seeded" or "daily 2026-12-25". */
export function originOf(entry: Entry): string {
  const { occasion } = entry;
  if (!occasion) return lineageOf(entry);
  return occasion.type === "daily" ? `daily ${occasion.date}` : occasion.type;
}

/** "first attempt", or "heir 2, imported". */
export function marksOf(entry: Entry): string {
  const origin = originOf(entry);
  const marks = IN_FULL[origin] ?? origin;
  return entry.isImported ? `${marks}, imported` : marks;
}

export function fateOf({ ending, killer }: Result): string {
  if (ending === "died") return killer ? `killed by ${killer}` : "died";
  return ending === "won" ? "won" : "gave up";
}

/** "killed by an imp at level 3 after 140 rounds, having reached floor 2". */
export function accountOf(result: Result, scoring: Scoring): string {
  const { level, depth, turns } = result;
  return `${fateOf(result)} at ${scoring.level} ${level} after ${counted(turns, scoring.turn)}, having reached ${scoring.depth} ${depth}`;
}

export function dayOf({ date }: Entry): string {
  return date.slice(0, "2026-12-25".length);
}
