import * as v from "valibot";
import type { Result } from "../../game/turns/turn-game.ts";
import { objectOf, TALLY, TEXT } from "./parts.ts";

/** How a game ended, as score boards and recordings keep it. */
export const RESULT = objectOf<Result>({
  ending: v.picklist(["won", "died", "gaveUp"]),
  score: TALLY,
  turns: TALLY,
  depth: TALLY,
  level: TALLY,
  killer: v.optional(TEXT),
});
