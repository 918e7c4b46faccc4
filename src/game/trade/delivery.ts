/** Where what you buy goes: into your pack, or to your ship if it won't fit. */
import { stackGrams } from "../../world/gear/describe.ts";
import type { Stack } from "../../world/gear/item.ts";
import { acquire, gramsOf, LOCKER_LIMIT_GRAMS, shelve } from "../items/gear.ts";
import type { Customer } from "./cargo.ts";

export type Destination = "pack" | "lockers";

type Recipient = Pick<Customer, "gear" | "lockers">;

export function canDeliver(customer: Recipient, stack: Stack): boolean {
  return destinationOf(customer, stack) !== undefined;
}

/** Hands over a whole stack and says where it went. If there is no room, nothing changes. */
export function deliver(customer: Recipient, stack: Stack): Destination | undefined {
  const { gear, lockers } = customer;
  const { item, count } = stack;
  const destination = destinationOf(customer, stack);
  if (destination === "pack") acquire(gear, stack);
  if (destination === "lockers") {
    gear.acquisitions++;
    shelve(lockers, { item, count, acquired: gear.acquisitions, isEquipped: false });
  }
  return destination;
}

function destinationOf({ gear, lockers }: Recipient, stack: Stack): Destination | undefined {
  const grams = stackGrams(stack);
  if (gramsOf(gear.stacks) + grams <= gear.limitGrams) return "pack";
  return gramsOf(lockers) + grams <= LOCKER_LIMIT_GRAMS ? "lockers" : undefined;
}
