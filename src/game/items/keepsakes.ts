/** Giving, finding and taking back the things that errands care about. None can be dropped or sold. */
import { itemGrams } from "../../world/gear/describe.ts";
import type { Keepsake, Stack } from "../../world/gear/item.ts";
import { acquire, type Gear, type Possession, shelve, split } from "./gear.ts";
import { spareGrams } from "./handling.ts";

/** A voyage, between crawls. */
interface Keeper {
  gear: Gear;
  lockers: Possession[];
}

export function keepsakeIn<Kept extends Stack>(
  stacks: readonly Kept[],
  tag: string,
): Kept | undefined {
  return stacks.find(({ item }) => item.category === "keepsake" && item.tag === tag);
}

/** Where you have it, if you do. */
export function findKeepsake(keeper: Keeper, tag: string): "pack" | "lockers" | undefined {
  if (keepsakeIn(keeper.gear.stacks, tag)) return "pack";
  return keepsakeIn(keeper.lockers, tag) && "lockers";
}

/** Puts it in your pack if it fits, and otherwise in the lockers, however full they are. */
export function giveKeepsake({ gear, lockers }: Keeper, item: Keepsake): "pack" | "lockers" {
  const fits = itemGrams(item) <= spareGrams(gear);
  const stack = acquire(gear, { item, count: 1 });
  if (fits) return "pack";
  shelve(lockers, split(gear.stacks, stack, 1));
  return "lockers";
}

/** Takes it from your pack or the lockers, and returns whether you had it. */
export function takeKeepsake({ gear, lockers }: Keeper, tag: string): boolean {
  for (const stacks of [gear.stacks, lockers]) {
    const stack = keepsakeIn(stacks, tag);
    if (!stack) continue;
    split(stacks, stack, 1);
    return true;
  }
  return false;
}
