import type { Rules } from "../../../content/vault/rules.ts";
import type { KeyTable } from "../../keys.ts";
import { goingKeys, VAULT_KEYS as ROGUE } from "./keys.ts";

const DOORS = "Open a door, or close one";

/** An action that has the same keys under both rules is the same binding, and is rebound once. */
export const DOWNFALL_KEYS = {
  ...goingKeys(true),
  rest: { keys: [".", "5", "begin"], help: "Rest a turn", listed: [".", "5"] },
  descend: ROGUE.descend,
  ascend: ROGUE.ascend,
  take: { ...ROGUE.take, keys: ["g", ","] },
  throw: { keys: ["f", "t"], help: "Fire or throw something", hint: "fire" },
  cast: ROGUE.cast,
  open: { keys: ["o"], help: DOORS, hint: "open" },
  shut: { keys: ["c"], help: DOORS, hint: "close" },
  roam: { keys: ["X"], help: "Explore; any key stops you", hint: "explore" },
  quaff: ROGUE.quaff,
  read: ROGUE.read,
  look: ROGUE.look,
  inventory: { ...ROGUE.inventory, isSpare: true },
  wield: ROGUE.wield,
  wear: ROGUE.wear,
  takeOff: ROGUE.takeOff,
  drop: ROGUE.drop,
  reassign: { keys: ["="], help: "Give something in your pack another letter" },
  fight: { keys: ["F"], help: "Fight on until it is risky" },
  search: { keys: ["S"], help: ROGUE.search.help },
  zap: ROGUE.zap,
  eat: ROGUE.eat,
  putOn: ROGUE.putOn,
  removeRing: ROGUE.removeRing,
  call: { ...ROGUE.call, keys: ["C"] },
  again: ROGUE.again,
  discoveries: ROGUE.discoveries,
  traps: ROGUE.traps,
  symbols: ROGUE.symbols,
  goTo: ROGUE.goTo,
  inSight: ROGUE.inSight,
  history: ROGUE.history,
  save: { ...ROGUE.save, keys: ["s"] },
  giveUp: { ...ROGUE.giveUp, help: "Give up, and be scored" },
  menu: ROGUE.menu,
} as const satisfies KeyTable;

/** Of either table. */
export type VaultAction = keyof typeof ROGUE | keyof typeof DOWNFALL_KEYS;

export const KEYS_BY_RULE: Record<Rules["keys"], KeyTable> = {
  rogue: ROGUE,
  downfall: DOWNFALL_KEYS,
};
