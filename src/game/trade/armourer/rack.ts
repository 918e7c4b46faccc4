/** Racks as you have left them. One that you haven't changed is made afresh, and never kept. */
import type { Stack } from "../../../world/gear/item.ts";
import { type Locality, stockOf } from "../../../world/gear/rack.ts";
import { isShownRareStock } from "../../contracts/standing.ts";
import type { Ledger } from "../../contracts/state.ts";
import { isSameSpot, type Spot } from "../../voyage/spot.ts";
import { rareStockOf } from "./rare.ts";

export interface Rack extends Spot {
  /** Counted from day 0. It is restocked when this one ends. */
  fortnight: number;
  /** What you sold comes last. */
  stacks: Stack[];
}

export interface RackLedger {
  day: number;
  racks: Rack[];
  /** Your standing decides what you are shown. */
  ledger: Ledger;
}

const FORTNIGHT_DAYS = 14;

function fortnightOf(day: number): number {
  return Math.floor(day / FORTNIGHT_DAYS);
}

export function daysToRestock(day: number): number {
  return (fortnightOf(day) + 1) * FORTNIGHT_DAYS - day;
}

export function rackAt({ day, racks, ledger }: RackLedger, city: Locality): Rack {
  const { system, place } = city;
  const fortnight = fortnightOf(day);
  const kept = racks.find((rack) => isSameSpot(rack, city) && rack.fortnight === fortnight);
  if (kept) return kept;
  const rare = isShownRareStock({ ledger }, city.people) ? rareStockOf(city, fortnight) : [];
  const stacks = [...stockOf(city, fortnight), ...rare].map((item) => ({ item, count: 1 }));
  return { system, place, fortnight, stacks };
}

/** Keeps a rack that has just been changed. */
export function keepRack(ledger: RackLedger, rack: Rack): void {
  forgetOldRacks(ledger);
  if (!ledger.racks.includes(rack)) ledger.racks.push(rack);
}

export function forgetOldRacks(ledger: RackLedger): void {
  ledger.racks = ledger.racks.filter((rack) => rack.fortnight === fortnightOf(ledger.day));
}
