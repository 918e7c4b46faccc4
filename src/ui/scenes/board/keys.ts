import { ANYWHERE_KEYS } from "../../anywhere-keys.ts";
import type { KeyTable } from "../../keys.ts";

const PICK = "Pick out a notice";
const READ = "Scroll its terms";

export const BOARD_KEYS = {
  up: { keys: ["up", "k"], help: PICK, hint: "move", shown: "↑↓" },
  down: { keys: ["down", "j"], help: PICK },
  take: { keys: ["enter"], help: "Take the contract", hint: "take" },
  sort: { keys: ["tab", "s"], help: "Sort by pay, deadline or what is on your way", hint: "sort" },
  readOn: { keys: ["space", "J", "pagedown"], help: READ, hint: "read on" },
  readBack: { keys: ["K", "pageup"], help: READ },
  ...ANYWHERE_KEYS,
  close: { keys: ["esc"], help: "Leave the board", hint: "leave" },
} as const satisfies KeyTable;
