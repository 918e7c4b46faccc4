import type { ItemClass, Rules } from "../../../content/vault/rules.ts";
import type { Pack } from "../../../world/pack/types.ts";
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

/** The actions that are good for only one class of item. */
const NEEDS: Readonly<Record<string, ItemClass>> = {
  quaff: "potion",
  read: "scroll",
  eat: "food",
  zap: "stick",
  wear: "armour",
  takeOff: "armour",
  putOn: "ring",
  removeRing: "ring",
} satisfies Partial<Record<VaultAction, ItemClass>>;

/** A pack's keys, less those for any class of item, traps or secrets that it doesn't have. */
export function keysOf({ rules, items, traps, branches }: Pack): KeyTable {
  const classes = new Set(items.map((item) => item.class));
  const hasSecrets = branches.some(({ layout, lastLayout }) =>
    [layout, lastLayout].includes("rooms"),
  );
  const isOfUse = (action: string) => {
    if (action === "traps") return traps.length > 0;
    if (action === "search") return traps.length > 0 || hasSecrets;
    const need = NEEDS[action];
    return need === undefined || classes.has(need);
  };
  const bindings = Object.entries(KEYS_BY_RULE[rules.keys]);
  return Object.fromEntries(bindings.filter(([action]) => isOfUse(action)));
}
