/** The actions that one place adds to a menu. Each works in that menu alone. */
import type { KeyTable } from "../keys.ts";

export const SHIP_MENU_KEYS = {
  takeOff: { keys: ["t"], help: "Take off" },
} as const satisfies KeyTable;

export const CITY_MENU_KEYS = {
  street: { keys: ["s"], help: "Back out to the street" },
  ship: { keys: ["b"], help: "Back to your ship" },
} as const satisfies KeyTable;

export const MINE_MENU_KEYS = {
  guide: { keys: ["h"], help: "Guide to the mines" },
} as const satisfies KeyTable;

export const SUMMARY_KEYS = {
  again: { keys: ["a"], help: "Play it again" },
  playNext: { keys: [">"], help: "Play the next" },
} as const satisfies KeyTable;
