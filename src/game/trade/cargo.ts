/** Selling ore and salvage, and buying fuel. */
import { SALVAGE, type SalvageKind } from "../../content/goods.ts";
import { ALL_ORES, type Ore } from "../../content/ores.ts";
import { sumOf } from "../../core/numbers.ts";
import { namesOf } from "../../core/tables.ts";
import type { Stack } from "../../world/gear/item.ts";
import type { Belongings } from "../items/gear.ts";
import { type Ship, tankJumps } from "../voyage/ship.ts";
import { type Market, salvagePrice } from "./market.ts";
import { earn, type Purse } from "./purse.ts";

/** Everything that you bring to a counter. Buyers deal in the lockers and the pack alike. */
export interface Customer extends Purse, Belongings {
  ship: Ship;
}

/** All that you have of one thing. */
export type Lot = { type: "ore"; kind: Ore } | { type: "salvage"; kind: SalvageKind };

export interface Offer {
  lot: Lot;
  /** Tons or pieces, and how many of the pieces are in the lockers. */
  count: number;
  stowed: number;
  each: number;
}

export type CargoCommand =
  /** Without a lot, everything. */
  | { type: "sell"; lot?: Lot }
  /** As many jumps as the tank and your credits allow, up to `jumps`. */
  | { type: "buyFuel"; jumps: number };

export type CargoRefusal = "nothingToSell" | "tankFull" | "cantAfford";

export type CargoEvent =
  /** `repaid` is the part of `credits` that went to your debt. */
  | { type: "sold"; offers: Offer[]; credits: number; repaid: number }
  | { type: "boughtFuel"; jumps: number; credits: number }
  | { type: "refused"; reason: CargoRefusal };

/** A price for every ore, whether you have any or not, and for the salvage that you have. */
export function offersFor({ ship, gear, lockers }: Customer, market: Market): Offer[] {
  const ores = ALL_ORES.map((kind): Offer => {
    return {
      lot: { type: "ore", kind },
      count: ship.ore[kind] ?? 0,
      stowed: 0,
      each: market.ore[kind],
    };
  });
  const salvage = namesOf(SALVAGE).map((kind): Offer => {
    const stowed = piecesIn(lockers, kind);
    const count = stowed + piecesIn(gear.stacks, kind);
    return { lot: { type: "salvage", kind }, count, stowed, each: salvagePrice(market, kind) };
  });
  return [...ores, ...salvage.filter((offer) => offer.count > 0)];
}

export function countOf({ ship, gear, lockers }: Customer, lot: Lot): number {
  if (lot.type === "ore") return ship.ore[lot.kind] ?? 0;
  return piecesIn(gear.stacks, lot.kind) + piecesIn(lockers, lot.kind);
}

export function piecesIn(stacks: readonly Stack[], kind: SalvageKind): number {
  return sumOf(stacks, (stack) => (isSalvage(stack, kind) ? stack.count : 0));
}

export function totalOf(offers: readonly Offer[]): number {
  return sumOf(offers, (offer) => offer.count * offer.each);
}

export function tradeCargo(customer: Customer, market: Market, command: CargoCommand): CargoEvent {
  return command.type === "sell"
    ? sell(customer, market, command.lot)
    : buyFuel(customer, market, command.jumps);
}

function sell(customer: Customer, market: Market, only: Lot | undefined): CargoEvent {
  const offers = offersFor(customer, market).filter(
    ({ lot, count }) => count > 0 && (!only || (lot.type === only.type && lot.kind === only.kind)),
  );
  if (offers.length === 0) return { type: "refused", reason: "nothingToSell" };
  for (const { lot, count } of offers) handOver(customer, lot, count);
  const credits = totalOf(offers);
  return { type: "sold", offers, credits, repaid: earn(customer, credits) };
}

/** Parts with so much of a lot, which you must have. Salvage comes out of the pack first. */
export function handOver(customer: Customer, lot: Lot, count: number): void {
  const { ship, gear, lockers } = customer;
  if (lot.type === "ore") {
    const rest = countOf(customer, lot) - count;
    if (rest > 0) ship.ore[lot.kind] = rest;
    else delete ship.ore[lot.kind];
    return;
  }
  let owed = count;
  for (const stack of [...gear.stacks, ...lockers].filter((each) => isSalvage(each, lot.kind))) {
    const taken = Math.min(owed, stack.count);
    stack.count -= taken;
    owed -= taken;
  }
  const isLeft = (stack: Stack) => stack.count > 0;
  gear.stacks = gear.stacks.filter(isLeft);
  customer.lockers = lockers.filter(isLeft);
}

function isSalvage({ item }: Stack, kind: SalvageKind): boolean {
  return item.category === "salvage" && item.kind === kind;
}

/** The most jumps' worth that your tank has room for, and that you can pay for. */
export function mostFuelFor({ ship, credits }: Customer, price: number): number {
  return Math.min(tankJumps(ship) - ship.fuel, Math.floor(credits / price));
}

function buyFuel(customer: Customer, market: Market, wanted: number): CargoEvent {
  const { ship } = customer;
  if (ship.fuel >= tankJumps(ship)) return { type: "refused", reason: "tankFull" };
  const jumps = Math.min(wanted, mostFuelFor(customer, market.fuel));
  if (jumps <= 0) return { type: "refused", reason: "cantAfford" };
  const credits = jumps * market.fuel;
  ship.fuel += jumps;
  customer.credits -= credits;
  return { type: "boughtFuel", jumps, credits };
}
