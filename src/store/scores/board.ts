import type { Venue } from "../runs/keeping.ts";
import type { Entry } from "./entry.ts";

export interface Board {
  venue: Venue;
  /** The best first. */
  entries: Entry[];
  /** A sentence for each file that had to be left off. */
  problems: string[];
}

/** An entry that can't be read still counts, so that damage never passes an heir off as the first. */
export function nextAttempt({ entries, problems }: Board): number {
  const own = entries.filter(({ isImported }) => !isImported);
  const latest = own.reduce((most, { attempt }) => Math.max(most, attempt), 0);
  return 1 + Math.max(latest, own.length + problems.length);
}

/** When a game was last added, in ISO 8601; or "" if none has been. */
export function lastAddedTo({ entries }: Board): string {
  const dates = entries.map(({ date }) => date);
  return dates.sort().at(-1) ?? "";
}
