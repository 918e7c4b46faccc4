/** The orders that things can be listed in. */
import { wrapIndex } from "../../core/numbers.ts";
import { armourStats, currentGuards, durabilityLeft, totalGuard } from "../../world/gear/armour.ts";
import { itemName, stackGrams } from "../../world/gear/describe.ts";
import type { Item, Stack } from "../../world/gear/item.ts";
import { averageDamage, weaponStats } from "../../world/gear/weapon.ts";
import { creditsOf, priceOf, pricePerKilo, type Quote } from "./prices.ts";

/** In the order that `o` steps through them. */
export const SORT_KEYS = [
  "name",
  "weight",
  "price",
  "price-per-kilo",
  "durability",
  "strength",
  "recency",
] as const;

export interface Sort {
  by: (typeof SORT_KEYS)[number];
  isReversed: boolean;
}

/** `step` goes on by so many of `SORT_KEYS`, and round to the first again. */
export type SortCommand = { type: "step"; count: number } | { type: "reverse" };

export function changeSort(sort: Sort, command: SortCommand): void {
  if (command.type === "reverse") sort.isReversed = !sort.isReversed;
  else {
    const next = wrapIndex(SORT_KEYS.indexOf(sort.by) + command.count, SORT_KEYS.length);
    sort.by = SORT_KEYS[next] ?? sort.by;
  }
}

/** What lies on a floor has no `acquired`: there, the last thing put down is the newest. */
type Sortable = Stack & { acquired?: number };

/** Undefined for a thing that the sort says nothing about. */
type Measure = (stack: Sortable, index: number, quote?: Quote) => number | undefined;

const MEASURES: Readonly<Record<Sort["by"], Measure>> = {
  name: () => 0,
  weight: stackGrams,
  price: (stack, _, quote) => creditsOf(priceOf(stack, quote)),
  "price-per-kilo": (stack, _, quote) => creditsOf(pricePerKilo(stack, quote)),
  durability: ({ item }) => shareWorn(item),
  strength: ({ item }) => strengthOf(item),
  recency: ({ acquired }, index) => acquired ?? index,
};

/**
 * A sorted copy: from A to Z, or with the most of the measure first. Things without the measure come
 * last whichever way round the sort is, and ties go by name. Prices are those of `quote`, if any.
 */
export function sorted<Kept extends Sortable>(
  stacks: readonly Kept[],
  sort: Sort,
  quote?: Quote,
): Kept[] {
  const way = sort.isReversed ? -1 : 1;
  const nameWay = sort.by === "name" ? way : 1;
  const ranked = stacks.map((stack, index) => {
    const measure = MEASURES[sort.by](stack, index, quote);
    const rank = measure === undefined ? Infinity : -measure * way;
    return { stack, rank, name: itemName(stack.item).toLowerCase() };
  });
  ranked.sort((a, b) => compare(a.rank, b.rank) || compare(a.name, b.name) * nameWay);
  return ranked.map(({ stack }) => stack);
}

/** A weapon's average damage, or all that a piece of armour now guards. */
export function strengthOf(item: Item): number | undefined {
  if (item.category === "weapon") return averageDamage(weaponStats(item));
  return item.category === "armour" ? totalGuard(currentGuards(item)) : undefined;
}

function shareWorn(item: Item): number | undefined {
  if (item.category !== "armour") return undefined;
  return 1 - durabilityLeft(item) / armourStats(item).durability;
}

function compare<Value extends number | string>(a: Value, b: Value): number {
  return Number(a > b) - Number(a < b);
}
