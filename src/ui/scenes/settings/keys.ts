import type { KeyTable } from "../../keys.ts";
import { END_KEYS } from "../../widgets/list-ends.ts";

const PICK = "Pick out a row";
const STEP = "Step through its values";

export const SETTINGS_KEYS = {
  up: { keys: ["up", "k"], help: PICK, hint: "move", shown: "↑↓" },
  down: { keys: ["down", "j"], help: PICK },
  ...END_KEYS,
  change: { keys: ["enter", "space"], help: "Change it, or open it", hint: "change" },
  back: { keys: ["left", "h"], help: STEP, hint: "step", shown: "←→" },
  forward: { keys: ["right", "l"], help: STEP },
  reset: { keys: ["r"], help: "Go back to its default", hint: "reset" },
  close: { keys: ["esc", "q"], help: "Close the settings", hint: "close" },
} as const satisfies KeyTable;

export const SETTING_TEXT_KEYS = {
  accept: { keys: ["enter"], help: "Keep this text", hint: "keep" },
  cancel: { keys: ["esc"], help: "Leave it as it was", hint: "cancel" },
} as const satisfies KeyTable;

export const REBINDING_KEYS = {
  up: { keys: ["up", "k"], help: "Pick out an action" },
  down: { keys: ["down", "j"], help: "Pick out an action" },
  pageUp: { keys: ["pageup", "ctrl+u"], help: "Move a page" },
  pageDown: { keys: ["pagedown", "ctrl+d"], help: "Move a page" },
  ...END_KEYS,
  change: { keys: ["enter"], help: "List the ways to change its keys", hint: "change" },
  add: { keys: ["a"], help: "Add a key", hint: "add" },
  replace: { keys: ["c"], help: "Replace its keys with one", hint: "replace" },
  remove: { keys: ["d", "delete"], help: "Remove a key", hint: "remove" },
  reset: { keys: ["r"], help: "Go back to its default keys", hint: "reset" },
  resetAll: { keys: ["R"], help: "Reset every action, after asking" },
  find: { keys: ["/"], help: "Find an action, a screen or a key", hint: "find" },
  close: { keys: ["esc", "q"], help: "Clear the search, or else close", hint: "close" },
} as const satisfies KeyTable;

export const KEY_SEARCH_KEYS = {
  up: { keys: ["up"], help: "Pick out an action", hint: "move", shown: "↑↓" },
  down: { keys: ["down"], help: "Pick out an action" },
  keep: { keys: ["enter"], help: "Stop typing, and keep what was found", hint: "keep" },
  close: { keys: ["esc"], help: "Clear the search", hint: "clear" },
} as const satisfies KeyTable;
