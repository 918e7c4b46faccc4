/** Amounts as the inventory writes them. Their units are left to whatever heads them. */
import { grouped, kilograms } from "../../../core/words.ts";
import type { Price } from "../../../game/items/prices.ts";
import { armourStats, durabilityLeft } from "../../../world/gear/armour.ts";
import type { Armour } from "../../../world/gear/item.ts";

/** "~45", since it is only what a typical buyer gives; "?"; or nothing. */
export function priceText(price: Price): string {
  if (price === "none") return "";
  return price === "unknown" ? "?" : `~${grouped(Math.round(price))}`;
}

/** "12.0". */
export function kilosText(grams: number): string {
  return kilograms(grams).replace(" kg", "");
}

/** "12/30". */
export function durabilityText(armour: Armour): string {
  return `${durabilityLeft(armour)}/${armourStats(armour).durability}`;
}
