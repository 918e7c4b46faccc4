/**
 * Putting the stops of several errands in a good order, by cheapest insertion: each stop in turn goes
 * wherever it adds least to the flight so far. That is quick, and seldom far from the best.
 */
import { type Outset, type Plan, planStops, type Stop } from "./plan.ts";
import type { Errand } from "./stops.ts";

/** A day late counts for this many days of flying. */
const LATENESS = 100;
/** No offer leaves you less than this in hand. */
const LEAST_SPARE_DAYS = 1;

/** One flight through them all. There is none if the fuel can't be made to last. */
export function flightOf(outset: Outset, errands: readonly Errand[]): Plan | undefined {
  return planStops(outset, woven(outset, [], errands));
}

/** `order`, with the errands' stops put among its own. */
export function woven(outset: Outset, order: readonly Stop[], errands: readonly Errand[]): Stop[] {
  let stops = [...order];
  for (const errand of errands) {
    let earliest = 0;
    for (const turn of errand) {
      for (const stop of turn) stops = withStop(outset, stops, stop, earliest);
      earliest = stops.findLastIndex((stop) => turn.includes(stop)) + 1;
    }
  }
  return stops;
}

export function isInGoodTime(plan: Plan | undefined): plan is Plan {
  return plan !== undefined && plan.spareDays >= LEAST_SPARE_DAYS;
}

function withStop(outset: Outset, stops: Stop[], stop: Stop, earliest: number): Stop[] {
  let best = { order: [...stops, stop], cost: Infinity };
  if (earliest === stops.length) return best.order;
  for (let index = stops.length; index >= earliest; index--) {
    const order = stops.toSpliced(index, 0, stop);
    const cost = costOf(planStops(outset, order));
    if (cost < best.cost) best = { order, cost };
  }
  return best.order;
}

function costOf(plan: Plan | undefined): number {
  if (!plan) return Infinity;
  return plan.days + LATENESS * Math.max(0, LEAST_SPARE_DAYS - plan.spareDays);
}
