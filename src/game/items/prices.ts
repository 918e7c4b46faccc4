/** What things would fetch from a typical buyer. */
import { itemValue, stackGrams } from "../../world/gear/describe.ts";
import type { Item, Stack } from "../../world/gear/item.ts";

/** Credits; `unknown` until a scholar has seen the thing; `none` if nobody buys it. */
export type Price = number | "unknown" | "none";

/** An armourer pays this share of what arms and armour are worth. */
const ARMOURERS_SHARE = 0.5;

export function typicalPrice({ item, count }: Stack): Price {
  if (item.category === "artifact" && !item.isIdentified) return "unknown";
  const value = itemValue(item);
  return value === 0 ? "none" : Math.round(value * buyersShare(item)) * count;
}

export function pricePerKilo(stack: Stack): Price {
  const price = typicalPrice(stack);
  return typeof price === "number" ? (price * 1000) / stackGrams(stack) : price;
}

/** The price as a number, if it has one. */
export function creditsOf(price: Price): number | undefined {
  return typeof price === "number" ? price : undefined;
}

function buyersShare(item: Item): number {
  return item.category === "weapon" || item.category === "armour" ? ARMOURERS_SHARE : 1;
}
