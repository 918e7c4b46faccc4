import type { KeyTable } from "../../keys.ts";
import { compassKeys } from "../../turns/compass.ts";
import { GO_TO, KNOWING_KEYS } from "../../turns/on-foot.ts";

export const CRAWL_KEYS = {
  ...compassKeys(
    {
      help: "Move; into a monster to hit it, a door to open it, the airlock to leave",
      hint: "move",
    },
    { help: "Run until something changes" },
  ),
  wait: { keys: [".", "5", "begin"], help: "Wait a turn", listed: [".", "keypad-5"] },
  aim: { keys: ["f"], help: "Aim your gun; again to fire", hint: "fire" },
  reload: { keys: ["r"], help: "Reload", hint: "reload" },
  patch: { keys: ["m"], help: "Use a medpatch", hint: "medpatch" },
  pickUp: { keys: ["g", ","], help: "Pick up what is here", hint: "pick up" },
  explore: {
    keys: ["o"],
    help: "Explore, and pick up what fits; any key stops you",
    hint: "explore",
  },
  goTo: GO_TO,
  inventory: { keys: ["i"], help: "Open your inventory", hint: "inventory" },
  search: {
    keys: ["s"],
    help: "In a ruin, search the walls near you for secret doors",
    hint: "search",
  },
  closeDoor: { keys: ["c"], help: "Shut the door beside you", hint: "shut door" },
  ...KNOWING_KEYS,
  menu: { keys: ["esc"], help: "Open the menu", hint: "menu" },
} as const satisfies KeyTable;

export type CrawlAction = keyof typeof CRAWL_KEYS;
