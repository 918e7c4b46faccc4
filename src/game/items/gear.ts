/** What you have on you. */
import { ARMOUR, type Slot } from "../../content/armour.ts";
import { type Hand, KIT } from "../../content/weapons.ts";
import { sumOf } from "../../core/numbers.ts";
import { stackGrams } from "../../world/gear/describe.ts";
import {
  type Armour,
  type Item,
  MEDPATCH,
  type Stack,
  stacksWith,
  type Weapon,
} from "../../world/gear/item.ts";
import { handOf } from "../../world/gear/weapon.ts";

export interface Possession extends Stack {
  /** Counts up as things come to you, so that they can be sorted by it. */
  acquired: number;
  /** Ready in a hand, or worn. */
  isEquipped: boolean;
}

/** Each hand always holds exactly one weapon of its sort, and each slot at most one piece. */
export interface Gear {
  stacks: Possession[];
  limitGrams: number;
  /** The latest `acquired` given out. */
  acquisitions: number;
}

/** All that is yours, between crawls. */
export interface Belongings {
  gear: Gear;
  lockers: Possession[];
}

/** The two places where things are kept. */
export type Storage = "pack" | "lockers";

const STARTING_LIMIT_GRAMS = 25_000;
export const LOCKER_LIMIT_GRAMS = 400_000;
const STARTING_MEDPATCHES = 2;

export function kitWeapon(hand: Hand): Weapon {
  const kind = KIT[hand];
  return { category: "weapon", kind, condition: "plain", affixes: [], isKit: true, spent: 0 };
}

export function startingGear(extraKg = 0): Gear {
  const limitGrams = STARTING_LIMIT_GRAMS + extraKg * 1000;
  const gear: Gear = { stacks: [], limitGrams, acquisitions: 0 };
  acquire(gear, { item: kitWeapon("melee"), count: 1 }).isEquipped = true;
  acquire(gear, { item: kitWeapon("gun"), count: 1 }).isEquipped = true;
  acquire(gear, { item: MEDPATCH, count: STARTING_MEDPATCHES });
  return gear;
}

/** Adds something newly come by to the pack, whatever it weighs. */
export function acquire(gear: Gear, { item, count }: Stack): Possession {
  gear.acquisitions++;
  return shelve(gear.stacks, { item, count, acquired: gear.acquisitions, isEquipped: false });
}

/** Adds something newly come by to the lockers, however full they are. */
export function acquireAboard({ gear, lockers }: Belongings, { item, count }: Stack): void {
  gear.acquisitions++;
  shelve(lockers, { item, count, acquired: gear.acquisitions, isEquipped: false });
}

/** Adds to a pack or the lockers, joining a stack of the same thing if there is one. */
export function shelve(stacks: Possession[], added: Possession): Possession {
  const same = stacks.find((stack) => stacksWith(stack.item, added.item));
  if (!same) {
    stacks.push(added);
    return added;
  }
  same.count += added.count;
  same.acquired = Math.max(same.acquired, added.acquired);
  return same;
}

/** Takes `count` off a stack, and the stack off its list if that empties it. */
export function split<Kept extends Stack>(stacks: Kept[], stack: Kept, count: number): Kept {
  stack.count -= count;
  if (stack.count === 0) stacks.splice(stacks.indexOf(stack), 1);
  return { ...stack, count };
}

export function stacksIn({ gear, lockers }: Belongings, storage: Storage): Possession[] {
  return storage === "pack" ? gear.stacks : lockers;
}

export function gramsOf(stacks: readonly Stack[]): number {
  return sumOf(stacks, stackGrams);
}

/** The hand or the slot that an item is used in, if it is a weapon or armour. */
export function placeOf(item: Item): Hand | Slot | undefined {
  if (item.category === "weapon") return handOf(item.kind);
  return item.category === "armour" ? ARMOUR[item.kind].slot : undefined;
}

export function equippedAt(gear: Gear, place: Hand | Slot): Possession | undefined {
  return gear.stacks.find((stack) => stack.isEquipped && placeOf(stack.item) === place);
}

export function readyWeapon(gear: Gear, hand: Hand): Weapon {
  const item = equippedAt(gear, hand)?.item;
  if (item?.category !== "weapon") throw new Error(`nothing is ready in the ${hand} hand`);
  return item;
}

export function wornArmour(gear: Gear): Armour[] {
  return gear.stacks.flatMap(({ item, isEquipped }) =>
    isEquipped && item.category === "armour" ? [item] : [],
  );
}

export function medpatchesIn<Kept extends Stack>(stacks: readonly Kept[]): Kept | undefined {
  return stacks.find((stack) => stacksWith(stack.item, MEDPATCH));
}
