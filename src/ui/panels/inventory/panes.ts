/** The lists that the inventory can show, and how things pass between them. */
import { LOCKER_LIMIT_GRAMS } from "../../../game/items/gear.ts";
import type { Quote } from "../../../game/items/prices.ts";
import { daysToRestock } from "../../../game/trade/armourer/rack.ts";
import { askingPrice, offerFor } from "../../../game/trade/armourer/terms.ts";
import type { Stack } from "../../../world/gear/item.ts";
import { isArms } from "../../../world/gear/item.ts";
import { duration } from "../../words/time.ts";
import type { Counter, InventoryPlace } from "./place.ts";

export type Listed = Stack & { isEquipped?: boolean };

export interface Pane {
  /** Also its title. */
  kind: "pack" | "lockers" | "floor" | "rack";
  /** In the order that commands count them. */
  stacks: readonly Listed[];
  limitGrams?: number;
  /** Shown at its head in place of its load. */
  note?: string;
  /** Shown when it holds nothing. */
  whenEmpty: string;
  /** The command that moves one of its things elsewhere, and what the player calls that. */
  move?: { type: "drop" | "take" | "stow" | "fetch"; verb: string };
  /** A dealer's prices, which are shown in place of the typical ones. */
  quote?: Quote;
  /** The lockers, where their arms and armour are listed among this pane's own things. */
  aboard?: Pane;
}

/** The thing picked out, and where it is. */
export interface Target {
  stack: Listed;
  pane: Pane;
}

export function indexOf({ stack, pane }: Target): number {
  return pane.stacks.indexOf(stack);
}

/** Everything that a pane lists. */
export function listedIn({ stacks, aboard }: Pane): readonly Listed[] {
  return aboard ? [...stacks, ...aboard.stacks.filter(({ item }) => isArms(item))] : stacks;
}

/** The pane that really holds something that `pane` lists. */
export function homeOf(stack: Listed, pane: Pane): Pane {
  return pane.aboard?.stacks.includes(stack) ? pane.aboard : pane;
}

export function panesOf(place: InventoryPlace): { pack: Pane; beside: Pane } {
  const { gear, floor, lockers } = place.holdings();
  const { stacks, limitGrams } = gear;
  const type = lockers ? "stow" : "drop";
  const move = { type, verb: type } as const;
  const pack: Pane = { kind: "pack", stacks, limitGrams, whenEmpty: "", move };
  const beside = lockers ? lockersPane(lockers) : floorPane(floor ?? []);
  return place.counter ? atCounter(place.counter, pack, beside) : { pack, beside };
}

function lockersPane(stacks: readonly Listed[]): Pane {
  return {
    kind: "lockers",
    stacks,
    limitGrams: LOCKER_LIMIT_GRAMS,
    whenEmpty: "Empty. What you stow here is safe, whatever befalls you in a wreck.",
    move: { type: "fetch", verb: "take" },
  };
}

function floorPane(stacks: readonly Listed[]): Pane {
  const move = { type: "take", verb: "take" } as const;
  return { kind: "floor", stacks, whenEmpty: "Nothing lies here.", move };
}

function atCounter({ terms, rack, patron }: Counter, pack: Pane, lockers: Pane) {
  const quote: Quote = (item) => offerFor(terms, item);
  const aboard: Pane = { ...lockers, quote, move: { type: "fetch", verb: "fetch" } };
  const beside: Pane = {
    kind: "rack",
    stacks: rack.stacks,
    note: `restocked in ${duration(daysToRestock(patron.day))}`,
    whenEmpty: "You have bought the lot.",
    quote: (item) => askingPrice(terms, item),
  };
  return { pack: { ...pack, quote, aboard }, beside };
}
