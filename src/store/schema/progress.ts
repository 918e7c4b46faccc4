import * as v from "valibot";
import { type Progress, STEPS } from "../../game/guide/progress.ts";
import { listOf, objectOf, type Schema, TEXT } from "./parts.ts";
import type { Unknowns } from "./unknowns.ts";

const MOST_NAMES = 1000;

/** A step or a hint that no longer exists is no loss, so the player isn't told of it. */
export function progressSchema(_unknowns: Unknowns): Schema<Progress> {
  const step = v.pipe(
    v.string(),
    v.transform((name) => STEPS.find((known) => known === name)),
  );
  return objectOf<Progress>({
    steps: listOf(step, MOST_NAMES),
    balance: v.nullish(v.pipe(v.number(), v.finite()), null),
    hints: v.optional(listOf(TEXT, MOST_NAMES), []),
  });
}
