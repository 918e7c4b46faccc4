/** Giving, finding and taking back the things that errands care about. None can be dropped or sold. */
import { itemGrams } from "../../world/gear/describe.ts";
import type { Keepsake, Stack } from "../../world/gear/item.ts";
import { acquire, acquireAboard, type Belongings, type Storage, split } from "./gear.ts";
import { spareGrams } from "./handling.ts";

export function keepsakeIn<Kept extends Stack>(
  stacks: readonly Kept[],
  tag: string,
): Kept | undefined {
  return stacks.find(({ item }) => item.category === "keepsake" && item.tag === tag);
}

/** Where you have it, if you do. */
export function findKeepsake(belongings: Belongings, tag: string): Storage | undefined {
  if (keepsakeIn(belongings.gear.stacks, tag)) return "pack";
  return keepsakeIn(belongings.lockers, tag) && "lockers";
}

/** Puts it in your pack if it fits, and otherwise in the lockers, however full they are. */
export function giveKeepsake(belongings: Belongings, item: Keepsake): Storage {
  const fits = itemGrams(item) <= spareGrams(belongings.gear);
  if (fits) acquire(belongings.gear, { item, count: 1 });
  else acquireAboard(belongings, { item, count: 1 });
  return fits ? "pack" : "lockers";
}

/** Takes it from your pack or the lockers, and returns whether you had it. */
export function takeKeepsake({ gear, lockers }: Belongings, tag: string): boolean {
  for (const stacks of [gear.stacks, lockers]) {
    const stack = keepsakeIn(stacks, tag);
    if (!stack) continue;
    split(stacks, stack, 1);
    return true;
  }
  return false;
}
