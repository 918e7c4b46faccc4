/** Apart from what they open, since the maps both take these keys and are opened by the journal. */
import type { KeyTable } from "./keys.ts";
import { HISTORY } from "./panels/history.ts";

export const ANYWHERE_KEYS = {
  journal: { keys: ["q"], help: "Open your journal", hint: "journal", isSpare: true },
  almanac: {
    keys: ["a"],
    help: "Open the almanac, or wait for a day",
    hint: "almanac",
    isSpare: true,
  },
  history: HISTORY,
} as const satisfies KeyTable;

export type AnywhereAction = keyof typeof ANYWHERE_KEYS;

export function isAnywhereAction(action: string): action is AnywhereAction {
  return Object.hasOwn(ANYWHERE_KEYS, action);
}
