/** One finished game, as its board and its morgue know it. */
import * as v from "valibot";
import type { Parts, Result } from "../../game/turns/turn-game.ts";
import { DATE } from "../runs/documents.ts";
import type { Hero, Keeping, Venue } from "../runs/keeping.ts";
import { DIGEST } from "../runs/names.ts";
import { OCCASION } from "../runs/occasion.ts";
import { listOf, objectOf, TEXT, wholeBetween } from "../schema/parts.ts";
import { RESULT } from "../schema/result.ts";
import { SEED } from "../schema/seed.ts";

export interface Entry extends Hero {
  /** Made from the game's setup, and so the same on whichever machine it turns up. */
  id: string;
  venue: Venue;
  result: Result;
  unit?: string | undefined;
  /** When it ended, or was imported, in ISO 8601. */
  date: string;
  isImported: boolean;
  obituary: string[];
  lastMap?: string[] | undefined;
  legacy?: unknown;
}

const MOST_LINES = 200;

export const ENTRY = objectOf<Entry>({
  id: v.pipe(v.string(), v.regex(DIGEST)),
  venue: objectOf<Venue>({ name: TEXT, variant: TEXT }),
  name: TEXT,
  attempt: wholeBetween(1),
  seed: v.optional(SEED),
  occasion: v.optional(OCCASION),
  result: RESULT,
  unit: v.optional(TEXT),
  date: DATE,
  isImported: v.boolean(),
  obituary: listOf(TEXT, MOST_LINES),
  lastMap: v.optional(listOf(TEXT, MOST_LINES)),
  legacy: v.optional(v.unknown()),
});

export function isDailyOf({ occasion }: Entry, date: string): boolean {
  return occasion?.type === "daily" && occasion.date === date;
}

/** Undefined until the game has ended. A friend's hero leaves your own nothing. */
export function entryFor<P extends Parts>(
  keeping: Keeping<P>,
  { setup, state }: Pick<P, "setup" | "state">,
  origin: Pick<Entry, "id" | "date" | "isImported">,
): Entry | undefined {
  const result = keeping.rules.resultOf(state);
  return (
    result && {
      ...origin,
      venue: keeping.venueOf(state),
      ...keeping.heroOf(state, setup),
      result,
      unit: keeping.unitOf?.(state),
      obituary: keeping.obituaryOf(state),
      lastMap: keeping.lastMapOf?.(state),
      legacy: origin.isImported ? undefined : keeping.legacyOf?.(state),
    }
  );
}
