import { DELVE_HINTS } from "./delves.ts";
import { ERRAND_HINTS } from "./errands.ts";
import type { Hint } from "./hint.ts";
import { VOYAGE_HINTS } from "./voyage.ts";
import { WRECK_HINTS } from "./wreck.ts";

/** Every hint. Saves hold their names, so a hint that is renamed is shown again. */
export const HINTS = {
  ...WRECK_HINTS,
  ...VOYAGE_HINTS,
  ...ERRAND_HINTS,
  ...DELVE_HINTS,
} satisfies Record<string, Hint>;

export type HintName = keyof typeof HINTS;
