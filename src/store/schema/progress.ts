import * as v from "valibot";
import { type Progress, STEPS } from "../../game/guide/progress.ts";
import { listOf, objectOf, TEXT } from "./parts.ts";

const MOST_NAMES = 1000;

const KNOWN_STEP = v.pipe(
  v.string(),
  v.transform((name) => STEPS.find((known) => known === name)),
);

/** A step or a hint that no longer exists is no loss, so the player isn't told of it. */
export const PROGRESS = objectOf<Progress>({
  steps: listOf(KNOWN_STEP, MOST_NAMES),
  balance: v.nullish(v.pipe(v.number(), v.finite()), null),
  hints: v.optional(listOf(TEXT, MOST_NAMES), []),
});
