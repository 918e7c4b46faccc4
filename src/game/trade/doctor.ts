/** The doctor, who sells medpatches and rations them. */
import { sumOf } from "../../core/numbers.ts";
import { MEDPATCH, type Stack } from "../../world/gear/item.ts";
import { medpatchesIn } from "../items/gear.ts";
import { stacksOn } from "../items/piles.ts";
import { leavingsOf, type Stay } from "../town/state.ts";
import type { Customer } from "./cargo.ts";
import { type City, cityDice, refused, type ShopEvent, type ShopRefusal } from "./deals.ts";
import { canDeliver, deliver } from "./delivery.ts";

type Patient = Customer & { stay: Stay | null };

export const MEDPATCH_LIMIT = 9;
const PRICE = { min: 24, max: 40 };
const ONE: Stack = { item: MEDPATCH, count: 1 };

export function medpatchPrice(city: City): number {
  return cityDice(city, "medpatch").roll(PRICE);
}

/** Those aboard are in the lockers or on the deck. Those put down in the city still count. */
export function medpatchesOwned({ gear, lockers, ship, stay }: Patient) {
  const countIn = (stacks: readonly Stack[]) =>
    sumOf(stacks, (stack) => medpatchesIn([stack])?.count ?? 0);
  const carried = countIn(gear.stacks);
  const aboard = countIn([...lockers, ...stacksOn(ship.piles)]);
  const putDown = countIn(leavingsOf(stay));
  return { carried, aboard, putDown, total: carried + aboard + putDown };
}

/** As many as the doctor would let you have, and you could pay for. */
export function mostMedpatchesFor(customer: Patient, city: City): number {
  const allowed = MEDPATCH_LIMIT - medpatchesOwned(customer).total;
  return Math.min(allowed, Math.floor(customer.credits / medpatchPrice(city)));
}

/** Why you can't have one more. */
export function medpatchRefusal(customer: Patient, city: City): ShopRefusal | undefined {
  if (medpatchesOwned(customer).total >= MEDPATCH_LIMIT) return "enoughMedpatches";
  if (customer.credits < medpatchPrice(city)) return "cantAfford";
  return canDeliver(customer, ONE) ? undefined : "noRoom";
}

export function buyMedpatches(customer: Patient, city: City, wanted: number): ShopEvent {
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
