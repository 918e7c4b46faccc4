import type { KeyTable } from "../../keys.ts";

const PICK = "Pick out a thing";
const ENDS = "Go to the top or the end; 5G goes to the fifth";
const PAGE = "Go half a page up or down";
const PANES = "Go to your pack, or to what is beside it";

/** Hints show in this order, and a narrow screen loses those nearest the way out. */
// biome-ignore format: each binding reads best as one line
export const INVENTORY_KEYS = {
  up: { keys: ["up", "k"], help: PICK },
  down: { keys: ["down", "j"], help: PICK },
  pack: { keys: ["left", "h"], help: PANES },
  beside: { keys: ["right", "l"], help: PANES },
  first: { keys: ["g", "home"], help: ENDS, listed: ["gg", "G", "home", "end"] },
  last: { keys: ["G", "end"], help: ENDS },
  pageUp: { keys: ["ctrl+u", "pageup"], help: PAGE },
  pageDown: { keys: ["ctrl+d", "pagedown"], help: PAGE },
  count: { keys: [..."0123456789"], help: "Give the next key a count: 3d drops three", listed: ["0-9"] },
  ready: { keys: ["w"], help: "Ready a weapon, in place of the one in hand", hint: "ready" },
  wear: { keys: ["W"], help: "Wear armour, or take it off", hint: "wear" },
  takeOff: { keys: ["T"], help: "Wear armour, or take it off", hint: "take off" },
  eat: { keys: ["E"], help: "Eat, in a wreck", hint: "eat" },
  patch: { keys: ["a"], help: "Use a medpatch, in a wreck", hint: "use" },
  move: { keys: ["m"], help: "Send one across to the other list, or all of them", hint: "move" },
  moveAll: { keys: ["M"], help: "Send one across to the other list, or all of them", hint: "all" },
  drop: { keys: ["d"], help: "Put one down, or all of them", hint: "drop" },
  dropAll: { keys: ["D"], help: "Put one down, or all of them", hint: "all" },
  menu: { keys: ["enter"], help: "List what you can do with it", hint: "menu" },
  find: { keys: ["/"], help: "Find by name or kind", hint: "find" },
  sort: { keys: ["o"], help: "Sort by the next thing", hint: "sort" },
  reverse: { keys: ["O"], help: "Turn the sort round", hint: "reverse" },
  close: { keys: ["q", "i"], help: "Close" },
  back: { keys: ["esc"], help: "Clear the count or the search, or else close", hint: "close" },
} as const satisfies KeyTable;

/** What works at an armourer's counter, as well as all of the above. */
// biome-ignore format: each binding reads best as one line
export const DEAL_KEYS = {
  buy: { keys: ["b"], help: "Buy what is on the rack", hint: "buy" },
  sell: { keys: ["s"], help: "Sell a weapon or a piece of armour", hint: "sell" },
  mend: { keys: ["r"], help: "Mend a piece of armour", hint: "mend" },
  mendAll: { keys: ["R"], help: "Mend all your armour, on you and aboard", hint: "mend all" },
} as const satisfies KeyTable;

/** What works while a search is being typed. */
export const FIND_KEYS = {
  up: { keys: ["up"], help: PICK, hint: "move", shown: "↑↓" },
  down: { keys: ["down"], help: PICK },
  pack: { keys: ["left"], help: PANES },
  beside: { keys: ["right"], help: PANES },
  keep: { keys: ["enter"], help: "Stop typing, and keep what was found", hint: "keep" },
  back: { keys: ["esc"], help: "Clear the search", hint: "clear" },
} as const satisfies KeyTable;

export type InventoryAction = keyof (typeof INVENTORY_KEYS & typeof DEAL_KEYS & typeof FIND_KEYS);
