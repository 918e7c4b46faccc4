/** Where a game's seed came from, in a game that lets players choose. */
import * as v from "valibot";
import { variantOf } from "../schema/variants.ts";

/** A daily game's `date` is in UTC: "2026-12-25". */
export type Occasion = { type: "random" | "seeded" } | { type: "daily"; date: string };

export const OCCASION = variantOf<Occasion>({
  random: {},
  seeded: {},
  daily: { date: v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/)) },
});

export function today(now = new Date()): string {
  return now.toISOString().slice(0, "2026-12-25".length);
}
