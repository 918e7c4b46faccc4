import type { KeyTable } from "../../keys.ts";

const CHOOSE = "Choose an event, and run the orrery to it";
const RUN = "Run the orrery a day back or forward";
const RACE = "Run it ten days";
const SKIP = "Move ten events";
const SYSTEM = "Turn to the next almanac that you have, or the last";
const READ = "Scroll what is said of the event";

export const ALMANAC_KEYS = {
  up: { keys: ["up", "k"], help: CHOOSE, hint: "event", shown: "↑↓" },
  down: { keys: ["down", "j"], help: CHOOSE },
  earlier: { keys: ["left", "h"], help: RUN, hint: "day", shown: "←→" },
  later: { keys: ["right", "l"], help: RUN },
  muchEarlier: { keys: ["shift+left", "H"], help: RACE },
  muchLater: { keys: ["shift+right", "L"], help: RACE },
  pageUp: { keys: ["pageup", "ctrl+u"], help: SKIP },
  pageDown: { keys: ["pagedown", "ctrl+d"], help: SKIP },
  waitUntil: { keys: ["w"], help: "Wait for the day shown, or the chosen event", hint: "wait" },
  nextSystem: { keys: ["tab"], help: SYSTEM, hint: "system" },
  previousSystem: { keys: ["shift+tab"], help: SYSTEM },
  readOn: { keys: ["J"], help: READ, hint: "read on" },
  readBack: { keys: ["K"], help: READ },
  play: { keys: ["space"], help: "Set the orrery running, or stop it", hint: "run", isSpare: true },
  toEvent: { keys: ["enter"], help: "Run it to the chosen event" },
  today: { keys: ["home", "."], help: "Run it back to today", hint: "today", isSpare: true },
  voice: { keys: ["r"], help: "Hear another people's reading", hint: "reading", isSpare: true },
  filter: { keys: ["f"], help: "List only festivals and fasts, omens, or what is in reach" },
  kind: { keys: ["t"], help: "List only one type of event" },
  vantage: { keys: ["v"], help: "List only what is seen from one place" },
  close: { keys: ["esc", "a"], help: "Close the almanac", hint: "close" },
} as const satisfies KeyTable;

const DAY = "A day less, or more";
const DAYS = "Ten days less, or more";
const EVENT = "Until the event before, or the one after, in the sky here";

export const WAIT_KEYS = {
  confirm: { keys: ["enter"], help: "Wait until then", hint: "wait" },
  earlier: { keys: ["left", "h"], help: DAY, hint: "day", shown: "←→" },
  later: { keys: ["right", "l"], help: DAY },
  muchEarlier: { keys: ["shift+left", "H"], help: DAYS },
  muchLater: { keys: ["shift+right", "L"], help: DAYS },
  up: { keys: ["up", "k"], help: EVENT, hint: "event", shown: "↑↓" },
  down: { keys: ["down", "j"], help: EVENT },
  close: { keys: ["esc"], help: "Don't wait", hint: "cancel" },
} as const satisfies KeyTable;

/** How many days each of the keys for time moves it by. */
export const DAY_STEPS: Readonly<Record<string, number>> = {
  earlier: -1,
  later: 1,
  muchEarlier: -10,
  muchLater: 10,
};
