import type { KeyTable } from "../../keys.ts";

const PICK = "Pick out an entry";
const TURN = "Turn to the next page, or the last";
const SKIP = "Move ten entries";
const ENDS = "Go to the first entry, or the last";
const READ = "Scroll what is said of the entry";

export const JOURNAL_KEYS = {
  up: { keys: ["up", "k"], help: PICK, hint: "move", shown: "↑↓" },
  down: { keys: ["down", "j"], help: PICK },
  nextPage: { keys: ["tab", "right", "l"], help: TURN, hint: "page" },
  previousPage: { keys: ["shift+tab", "left", "h"], help: TURN },
  show: { keys: ["enter"], help: "Show it on the map, or open it", hint: "map" },
  giveUp: { keys: ["x"], help: "Give up a contract", hint: "give up" },
  breakSeal: {
    keys: ["b"],
    help: "Break the seal, where a contract tempts you to",
    hint: "unseal",
  },
  find: { keys: ["/"], help: "Search every page", hint: "find" },
  readOn: { keys: ["J", "space"], help: READ, hint: "read on" },
  readBack: { keys: ["K"], help: READ },
  pageUp: { keys: ["pageup", "ctrl+u"], help: SKIP },
  pageDown: { keys: ["pagedown", "ctrl+d"], help: SKIP },
  first: { keys: ["home", "g"], help: ENDS },
  last: { keys: ["end", "G"], help: ENDS },
  close: { keys: ["esc", "q"], help: "Clear the search, or else close", hint: "close" },
} as const satisfies KeyTable;

export const JOURNAL_FIND_KEYS = {
  up: { keys: ["up"], help: PICK, hint: "move", shown: "↑↓" },
  down: { keys: ["down"], help: PICK },
  nextPage: { keys: ["tab"], help: TURN, hint: "page" },
  previousPage: { keys: ["shift+tab"], help: TURN },
  keep: { keys: ["enter"], help: "Keep what was found", hint: "keep" },
  close: { keys: ["esc"], help: "Clear the search", hint: "clear" },
} as const satisfies KeyTable;
