import { sumOf } from "../../core/numbers.ts";
import type { Stack } from "../../world/gear/item.ts";
import { creditsOf, typicalPrice } from "../items/prices.ts";

/** What typical buyers would give. An artifact counts for nothing until it is identified. */
export function worthOf(stacks: readonly Stack[]): number {
  return sumOf(stacks, (stack) => creditsOf(typicalPrice(stack)) ?? 0);
}
