import { DIRECTIONS, type Direction, type Point } from "../../../core/geometry.ts";
import { namesOf } from "../../../core/tables.ts";
import type { Binding, KeyTable } from "../../keys.ts";
import { HISTORY } from "../../panels/history.ts";
import { compassKeys } from "../../turns/compass.ts";
import { GO_TO, KNOWING_KEYS } from "../../turns/on-foot.ts";

/** `scout` is a run that stops at anything of interest. */
export type Gait = "walk" | "run" | "scout";
type Going = `${Gait} ${Direction}`;

/** The usual compass. Digits move only `withKeypad`, since they may be wanted for counts. */
export function goingKeys(withKeypad: boolean): Record<Going, Binding> {
  const compass = compassKeys(
    { help: "Move, or hit what is there", hint: "move" },
    { help: "Run to a wall or a door, and round bends" },
  );
  const table: Partial<Record<Going, Binding>> = {};
  for (const direction of namesOf(DIRECTIONS)) {
    const step = compass[`step ${direction}`];
    const keys = step.keys.slice(0, 2);
    table[`walk ${direction}`] = withKeypad
      ? { ...step, keys: [...step.keys] }
      : { ...step, keys, listed: ["←↑↓→", "hjklyubn"] };
    table[`run ${direction}`] = compass[`stride ${direction}`];
    table[`scout ${direction}`] = {
      keys: keys.map((key) => `ctrl+${key}`),
      help: "Run until you pass anything of interest",
      listed: ["ctrl+direction"],
    };
  }
  return table as Record<Going, Binding>;
}

const FIGHT = "Fight on until it is risky, or to the death";
const STAIRS = "Take the stairs down or up, or go to them";
const ARMOUR = "Put armour on, or take it off";
const RINGS = "Put a ring on, or take one off";
const PACK = "List your pack, to read about a thing or use it";

export const VAULT_KEYS = {
  ...goingKeys(false),
  count: {
    keys: [..."1234567890"],
    help: "Say how many times to move, search or rest",
    listed: ["0-9"],
  },
  rest: { keys: [".", "begin"], help: "Rest a turn", listed: ["."] },
  search: { keys: ["s"], help: "Search beside you for secret ways and traps", hint: "search" },
  descend: { keys: [">"], help: STAIRS, hint: "down" },
  ascend: { keys: ["<"], help: STAIRS, hint: "up" },
  take: { keys: [","], help: "Pick up what is here", hint: "pick up" },
  tiptoe: { keys: ["m"], help: "Move without picking anything up" },
  fight: { keys: ["f"], help: FIGHT, hint: "fight" },
  fightOn: { keys: ["F"], help: FIGHT },
  throw: {
    keys: ["t"],
    help: "Throw something, or shoot it from your bow",
    hint: "throw",
  },
  zap: { keys: ["z"], help: "Zap a wand or a staff", hint: "zap" },
  cast: { keys: ["Z"], help: "Cast a spell, if you know any", hint: "cast" },
  explore: { keys: ["o"], help: "Explore, and pick things up; any key stops you", hint: "explore" },
  inventory: { keys: ["i"], help: PACK, hint: "pack" },
  inspect: { keys: ["I"], help: PACK },
  quaff: { keys: ["q"], help: "Quaff a potion", hint: "quaff" },
  read: { keys: ["r"], help: "Read a scroll", hint: "read" },
  eat: { keys: ["e"], help: "Eat", hint: "eat" },
  wield: { keys: ["w"], help: "Wield a weapon" },
  wear: { keys: ["W"], help: ARMOUR },
  takeOff: { keys: ["T"], help: ARMOUR },
  putOn: { keys: ["P"], help: RINGS },
  removeRing: { keys: ["R"], help: RINGS },
  drop: { keys: ["d"], help: "Drop something" },
  call: { keys: ["c"], help: "Call an unknown kind of thing by a name of your own" },
  again: { keys: ["a"], help: "Do the last thing again" },
  discoveries: { keys: ["D"], help: "List the kinds of thing that you have found out" },
  traps: { keys: ["^"], help: "Name the nearest traps that you know of" },
  symbols: { keys: ["/"], help: "Explain the symbols", hint: "symbols", isSpare: true },
  goTo: { ...GO_TO, isSpare: true },
  look: { ...KNOWING_KEYS.look, isSpare: true },
  inSight: { ...KNOWING_KEYS.inSight, isSpare: true },
  history: HISTORY,
  save: { keys: ["S"], help: "Save and close" },
  giveUp: { keys: ["Q"], help: "Give up, and be scored on your gold" },
  menu: { keys: ["esc"], help: "Open the menu, to save and close or to give up", hint: "menu" },
} as const satisfies KeyTable;

export function goingOf(action: string): { gait: Gait; step: Point } | undefined {
  const [gait, direction] = action.split(" ") as [Gait, Direction?];
  return direction && { gait, step: DIRECTIONS[direction] };
}

export const VAULT_AIM_KEYS = {
  ...compassKeys({ help: "Do it that way", hint: "that way" }, { help: "Do it that way" }),
  confirm: {
    keys: ["enter", "t", "z", "f", "F"],
    help: "Do it at the marked monster",
    hint: "at the mark",
  },
  next: { keys: ["tab"], help: "Mark the next or the previous monster in line", hint: "next" },
  previous: { keys: ["shift+tab"], help: "Mark the next or the previous monster in line" },
  close: { keys: ["esc"], help: "Think better of it", hint: "cancel" },
} as const satisfies KeyTable;

export const VAULT_ITEM_KEYS = {
  letter: {
    keys: [..."abcdefghijklmnopqrstuvwxyz"],
    help: "Choose the thing with that letter",
    hint: "choose",
    shown: "a-z",
    listed: ["a-z"],
  },
  up: { keys: ["up"], help: "Pick out a thing", hint: "move", shown: "↑↓" },
  down: { keys: ["down"], help: "Pick out a thing" },
  choose: { keys: ["enter"], help: "Choose what is picked out" },
  all: { keys: ["*"], help: "List the whole pack", hint: "whole pack" },
  close: { keys: ["esc", "space"], help: "Close the list", hint: "close" },
} as const satisfies KeyTable;

export const VAULT_CALL_KEYS = {
  keep: { keys: ["enter"], help: "Keep the name; an empty one takes it off", hint: "keep" },
  close: { keys: ["esc"], help: "Leave it as it was", hint: "cancel" },
} as const satisfies KeyTable;

export const VAULT_MORE_KEYS = {
  more: { keys: ["space", "enter"], help: "Read on", hint: "more" },
  close: { keys: ["esc"], help: "Skip the rest", hint: "skip" },
} as const satisfies KeyTable;
