import { grouped, kilograms } from "../../../core/words.ts";
import { priceOf, pricePerKilo, type Quote } from "../../../game/items/prices.ts";
import { armourStats, durabilityLeft } from "../../../world/gear/armour.ts";
import type { Armour, Stack } from "../../../world/gear/item.ts";

/** "45" if it is quoted; "~45" if it is only what a typical buyer gives; "?"; or nothing. */
export function priceText(stack: Stack, quote: Quote | undefined, measure = priceOf): string {
  const price = measure(stack, quote);
  if (price === "none") return "";
  if (price === "unknown") return "?";
  return `${quote?.(stack.item) === undefined ? "~" : ""}${grouped(Math.round(price))}`;
}

export function perKiloText(stack: Stack, quote: Quote | undefined): string {
  return priceText(stack, quote, pricePerKilo);
}

/** "12.0". */
export function kilosText(grams: number): string {
  return kilograms(grams).replace(" kg", "");
}

/** "12/30". */
export function durabilityText(armour: Armour): string {
  return `${durabilityLeft(armour)}/${armourStats(armour).durability}`;
}
