/** The doctor, who sells medpatches and rations them. */
import { sumOf } from "../../core/numbers.ts";
import { MEDPATCH, type Stack } from "../../world/gear/item.ts";
import { medpatchesIn } from "../items/gear.ts";
import type { Customer } from "./cargo.ts";
import { type City, cityDice, refused, type ShopEvent, type ShopRefusal } from "./deals.ts";
import { canDeliver, deliver } from "./delivery.ts";

export const MEDPATCH_LIMIT = 9;
const PRICE = { min: 24, max: 40 };
const ONE: Stack = { item: MEDPATCH, count: 1 };

export function medpatchPrice(city: City): number {
  return cityDice(city, "medpatch").roll(PRICE);
}

/** Those aboard are in the lockers or on the deck. */
export function medpatchesOwned({ gear, lockers, ship }: Customer) {
  const countIn = (stacks: readonly Stack[]) => medpatchesIn(stacks)?.count ?? 0;
  const onDeck = ship.piles.flatMap((pile) => pile.stacks);
  const carried = countIn(gear.stacks);
  const aboard = countIn(lockers) + sumOf(onDeck, (stack) => countIn([stack]));
  return { carried, aboard, total: carried + aboard };
}

/** Why you can't have one more. */
export function medpatchRefusal(customer: Customer, city: City): ShopRefusal | undefined {
  if (medpatchesOwned(customer).total >= MEDPATCH_LIMIT) return "enoughMedpatches";
  if (customer.credits < medpatchPrice(city)) return "cantAfford";
  return canDeliver(customer, ONE) ? undefined : "noRoom";
}

export function buyMedpatches(customer: Customer, city: City, wanted: number): ShopEvent {
  const refusal = medpatchRefusal(customer, city);
  if (refusal) return refused(refusal);
  const price = medpatchPrice(city);
  let count = 0;
  let stowed = 0;
  do {
    customer.credits -= price;
    count++;
    if (deliver(customer, ONE) === "lockers") stowed++;
  } while (count < wanted && !medpatchRefusal(customer, city));
  return { type: "boughtMedpatches", count, stowed, credits: count * price };
}
