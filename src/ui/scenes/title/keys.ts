import type { KeyTable } from "../../keys.ts";

export const TITLE_KEYS = {
  carryOn: { keys: ["enter"], help: "Carry on as whoever played last" },
  board: { keys: ["d"], help: "Board a derelict, or go back to the one you're in" },
  games: { keys: ["g"], help: "Play a mine, a vault or a ruin by itself, with no character" },
  create: { keys: ["n"], help: "Make a new character", hint: "new" },
  list: { keys: ["l"], help: "List the characters, to play or delete one", hint: "list" },
  sheet: { keys: ["c"], help: "Show the character sheet", hint: "sheet" },
  manual: { keys: ["m"], help: "Read the manual", hint: "manual" },
  settings: { keys: ["s"], help: "Change the settings and the keys", hint: "settings" },
  quit: { keys: ["esc"], help: "Quit", hint: "quit" },
} as const satisfies KeyTable;
