import { ANYWHERE_KEYS } from "../../anywhere.ts";
import type { Binding, KeyTable } from "../../keys.ts";

const AUTOPILOT = {
  keys: ["p"],
  help: "Fly by autopilot to a world, station, wreck, rock or loose ore",
  hint: "autopilot",
} as const satisfies Binding;

const COMMANDS = {
  land: { keys: ["l"], help: "Land on a world or dock at a station, when slow", hint: "land" },
  board: { keys: ["b"], help: "Board the wreck alongside, when slow", hint: "board" },
  getUp: { keys: ["e"], help: "Get up and walk about your ship, when slow" },
  systemMap: { keys: ["m"], help: "Open the system map, to travel", hint: "system map" },
  starMap: { keys: ["g"], help: "Open the star map, to jump", hint: "star map" },
  sheet: { keys: ["c"], help: "Open your character sheet" },
  ...ANYWHERE_KEYS,
  menu: { keys: ["esc"], help: "Open the menu", hint: "menu" },
} as const satisfies KeyTable;

/** Where the terminal reports key releases. */
export const FLIGHT_KEYS = {
  faster: { keys: ["up"], help: "Thrust, while held", hint: "thrust" },
  left: { keys: ["left"], help: "Turn, while held; tap for fine aim", hint: "turn", shown: "← →" },
  right: { keys: ["right"], help: "Turn, while held; tap for fine aim" },
  slower: { keys: ["down"], help: "Brake, while held", hint: "brake" },
  stop: { keys: ["r"], help: "Brake, while held" },
  autopilot: AUTOPILOT,
  laser: { keys: ["space"], help: "Fire the mining laser, while held", hint: "laser" },
  ...COMMANDS,
} as const satisfies KeyTable;

export type FlightAction = keyof typeof FLIGHT_KEYS;

/** Where it doesn't. */
export const THROTTLE_KEYS = {
  faster: { keys: ["up"], help: "Step the throttle up or down", hint: "throttle", shown: "↑ ↓" },
  slower: { keys: ["down"], help: "Step the throttle up or down" },
  left: { keys: ["left"], help: "Turn a little; hold to keep turning", hint: "turn", shown: "← →" },
  right: { keys: ["right"], help: "Turn a little; hold to keep turning" },
  stop: { keys: ["r"], help: "Shut the throttle and brake to a stop", hint: "stop" },
  autopilot: AUTOPILOT,
  laser: { keys: ["space"], help: "Switch the mining laser on or off", hint: "laser" },
  ...COMMANDS,
} as const satisfies KeyTable<FlightAction>;
