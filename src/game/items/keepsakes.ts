import type { Stack } from "../../world/gear/item.ts";
import { type Belongings, type Storage, split } from "./gear.ts";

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
