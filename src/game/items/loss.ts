/** Losing what you carried, and making sure that both hands are filled afterwards. */
import { SLOTS } from "../../content/armour.ts";
import { HANDS, type Hand } from "../../content/weapons.ts";
import type { Stack } from "../../world/gear/item.ts";
import { acquire, type Gear, kitWeapon, type Possession, placeOf, shelve, split } from "./gear.ts";

export function isKit({ item }: Stack): boolean {
  return item.category === "weapon" && item.isKit === true;
}

/** Takes away everything but your own torch and rivet gun, and returns what went. */
export function loseCarried(gear: Gear, lockers: Possession[]): Stack[] {
  const lost = gear.stacks.filter((stack) => !isKit(stack));
  gear.stacks = gear.stacks.filter(isKit);
  mendGear(gear, lockers);
  return lost;
}

/** Puts right gear that has an empty hand, two things in one place, or salvage worn as a hat. */
export function mendGear(gear: Gear, lockers: Possession[]): void {
  const free = new Set<string | undefined>([...HANDS, ...SLOTS]);
  for (const stack of gear.stacks) stack.isEquipped &&= free.delete(placeOf(stack.item));
  for (const hand of HANDS) {
    if (free.has(hand)) weaponFor(hand, gear, lockers).isEquipped = true;
  }
}

/** One from your pack, else your own from the lockers, else a spare from the ship's stores. */
function weaponFor(hand: Hand, gear: Gear, lockers: Possession[]): Possession {
  const fits = (stack: Stack) => placeOf(stack.item) === hand;
  const carried = gear.stacks.find(fits);
  if (carried) return carried;
  const stowed = lockers.find((stack) => fits(stack) && isKit(stack));
  if (stowed) return shelve(gear.stacks, split(lockers, stowed, 1));
  return acquire(gear, { item: kitWeapon(hand), count: 1 });
}
