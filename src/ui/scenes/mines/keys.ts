import type { MineWeapon } from "../../../content/mines/weapons.ts";
import { type KeyTable, keyLabel } from "../../keys.ts";
import { HISTORY } from "../../panels/history.ts";
import { fourWayKeys } from "../../turns/compass.ts";
import { GO_TO, KNOWING_KEYS } from "../../turns/on-foot.ts";

const WIELD = "Take up your best sword, axe, spear or warhammer";
const HELP = "Read about the symbols, the weapons, or mood and demons";

export const MINE_KEYS = {
  ...fourWayKeys(
    { help: "Move; into a demon to hit it, a door to open it, a stair to take it", hint: "move" },
    { help: "Run until something changes" },
  ),
  pass: { keys: ["space", ".", "5", "begin"], help: "Wait a round", listed: ["space", "."] },
  drink: { keys: ["d"], help: "Drink a potion, which heals every wound", hint: "drink" },
  rest: { keys: ["r"], help: "Rest, and eat mushrooms until you are well", hint: "rest" },
  eat: { keys: ["e"], help: "Rest, and eat one mushroom" },
  sword: { keys: ["1"], help: WIELD, hint: "weapon", shown: "1-4" },
  axe: { keys: ["2"], help: WIELD },
  spear: { keys: ["3"], help: WIELD },
  warhammer: { keys: ["4"], help: WIELD },
  explore: {
    keys: ["o"],
    help: "Explore, and pick up what is of use; any key stops you",
    hint: "explore",
  },
  goTo: GO_TO,
  inventory: {
    keys: ["i"],
    help: "List your weapons and their damage",
    hint: "weapons",
    isSpare: true,
  },
  symbols: { keys: ["f2"], help: HELP, hint: "guide" },
  footwork: { keys: ["f3"], help: HELP },
  demons: { keys: ["f4"], help: HELP },
  look: KNOWING_KEYS.look,
  inSight: { ...KNOWING_KEYS.inSight, isSpare: true },
  history: HISTORY,
  menu: { keys: ["esc"], help: "Open the menu, to save and close or to give up", hint: "menu" },
} as const satisfies KeyTable;

export type MineAction = keyof typeof MINE_KEYS;

/** Its own key, where the sword's hint speaks for all four. */
export function weaponKey(weapon: MineWeapon): string {
  return keyLabel(MINE_KEYS[weapon].keys[0] ?? "");
}
