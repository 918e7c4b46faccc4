import type { KeyTable } from "../keys.ts";

const HELP = "Go to the first or the last";

export const END_KEYS = {
  first: { keys: ["home"], help: HELP },
  last: { keys: ["end"], help: HELP },
} as const satisfies KeyTable;

/** How many rows each goes down a list that stops at its ends. */
export const END_MOVES = { first: -Infinity, last: Infinity };
