/** The keys that work wherever a voyage has taken you. */
import type { Journey } from "./journey.ts";
import type { KeyTable } from "./keys.ts";
import { HISTORY, showHistory } from "./panels/history.ts";
import { openJournal } from "./scenes/journal/open.ts";

export const ANYWHERE_KEYS = {
  journal: { keys: ["q"], help: "Open your journal" },
  history: HISTORY,
} as const satisfies KeyTable;

type Action = keyof typeof ANYWHERE_KEYS;

export function isAnywhereAction(action: string): action is Action {
  return Object.hasOwn(ANYWHERE_KEYS, action);
}

export function actAnywhere(action: Action, journey: Journey): void {
  if (action === "journal") openJournal(journey);
  else showHistory(journey.navigator, journey.messages.messages);
}
