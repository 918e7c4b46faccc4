/** Gear, floors and lockers made to order. An entry is an item, or `[item, count]`. */
import { acquire, startingGear } from "../../../src/game/items/gear.ts";
import { stackName } from "../../../src/world/gear/describe.ts";

const stackOf = (entry) =>
  Array.isArray(entry) ? { item: entry[0], count: entry[1] } : { item: entry, count: 1 };

/** The torch, the rivet gun and two medpatches (4.2 kg), then `pack`, then `worn`. */
export function gearWith(pack = [], worn = []) {
  const gear = startingGear();
  for (const entry of pack) acquire(gear, stackOf(entry));
  for (const item of worn) acquire(gear, stackOf(item)).isEquipped = true;
  return gear;
}

export const floorWith = (entries = []) =>
  entries.map((entry) => ({ ...stackOf(entry), wasYours: false }));

export const lockersWith = (entries = []) =>
  entries.map((entry, acquired) => ({ ...stackOf(entry), acquired, isEquipped: false }));

export const names = (stacks) => stacks.map(stackName);
export const equipped = (gear) => names(gear.stacks.filter((stack) => stack.isEquipped));
