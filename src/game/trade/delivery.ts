/** Where what you buy goes: into your pack, or to your ship if it won't fit. */
import { stackGrams } from "../../world/gear/describe.ts";
import type { Stack } from "../../world/gear/item.ts";
import {
  acquire,
  acquireAboard,
  type Belongings,
  gramsOf,
  LOCKER_LIMIT_GRAMS,
  type Storage,
} from "../items/gear.ts";
import { spareGrams } from "../items/handling.ts";

export function canDeliver(customer: Belongings, stack: Stack): boolean {
  return destinationOf(customer, stack) !== undefined;
}

/** Hands over a whole stack and says where it went. If there is no room, nothing changes. */
export function deliver(customer: Belongings, stack: Stack): Storage | undefined {
  const destination = destinationOf(customer, stack);
  if (destination === "pack") acquire(customer.gear, stack);
  if (destination === "lockers") acquireAboard(customer, stack);
  return destination;
}

function destinationOf({ gear, lockers }: Belongings, stack: Stack): Storage | undefined {
  const grams = stackGrams(stack);
  if (grams <= spareGrams(gear)) return "pack";
  return gramsOf(lockers) + grams <= LOCKER_LIMIT_GRAMS ? "lockers" : undefined;
}
