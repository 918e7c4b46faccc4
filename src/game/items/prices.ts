/** What things would fetch: from a typical buyer, or from the one in front of you. */

import { sumOf } from "../../core/numbers.ts";
import { itemValue, stackGrams } from "../../world/gear/describe.ts";
import type { Item, Stack } from "../../world/gear/item.ts";
import { isArms } from "../../world/gear/item.ts";

/** Credits; `unknown` until a scholar has seen the thing; `none` if nobody buys it. */
export type Price = number | "unknown" | "none";

/** A dealer's price for one of a thing, if they deal in it. */
export type Quote = (item: Item) => number | undefined;

/** An armourer pays about this share of what arms and armour are worth. */
export const ARMOURERS_SHARE = 0.5;

/**
 * Your own torch and rivet gun trade at this share of their worth. The ship's stores replace them
 * for nothing, so one must fetch less than the cheapest weapon that you could lose in its place.
 */
const KIT_SHARE = 0.35;

/** What a thing is worth to the trade. */
export function tradeValue(item: Item): number {
  return itemValue(item) * (item.category === "weapon" && item.isKit ? KIT_SHARE : 1);
}

export function typicalPrice({ item, count }: Stack): Price {
  if (item.category === "artifact" && !item.isIdentified) return "unknown";
  const value = tradeValue(item);
  return value === 0 ? "none" : Math.round(value * buyersShare(item)) * count;
}

/** The quoted price if there is one, and otherwise the typical. */
export function priceOf(stack: Stack, quote?: Quote): Price {
  const each = quote?.(stack.item);
  return each === undefined ? typicalPrice(stack) : each * stack.count;
}

export function pricePerKilo(stack: Stack, quote?: Quote): Price {
  const price = priceOf(stack, quote);
  return typeof price === "number" ? (price * 1000) / stackGrams(stack) : price;
}

/** The price as a number, if it has one. */
export function creditsOf(price: Price): number | undefined {
  return typeof price === "number" ? price : undefined;
}

function buyersShare(item: Item): number {
  return isArms(item) ? ARMOURERS_SHARE : 1;
}

/** What typical buyers would give. An artifact counts for nothing until it is identified. */
export function worthOf(stacks: readonly Stack[]): number {
  return sumOf(stacks, (stack) => creditsOf(typicalPrice(stack)) ?? 0);
}
