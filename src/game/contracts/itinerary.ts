/** Plans from where you are, today, on the fuel that you have. */

import { tankJumps } from "../voyage/ship.ts";
import { isSameSpot, spotOf } from "../voyage/spot.ts";
import type { Voyage } from "../voyage/voyage.ts";
import { deadlineOf } from "./deadlines.ts";
import { whereMislaid } from "./mislaid.ts";
import { type Job, keepsakeFor, keepsakesInHand } from "./objectives.ts";
import { canBeFilled, shortfallOf } from "./orders.ts";
import { type Outset, type Plan, planStops, type Stop } from "./plan.ts";
import type { Contract, Objective } from "./state.ts";
import { type Errand, sourceOfOrder, stopsFor } from "./stops.ts";
import { flightOf, woven } from "./weave.ts";

/** What taking on one more contract would do to the flight through those that you have. */
export interface Detour {
  extraDays: number;
  /** It would make you late for something. */
  clashes: boolean;
}

/** There is none if you are stranded, or what it orders is no longer where it was. */
export function planFor(voyage: Voyage, job: Job): Plan | undefined {
  const isUnfilled = (each: Objective) =>
    each.rule === "supply" && !each.isDone && !canBeFilled(voyage, each);
  if (job.objectives.some(isUnfilled)) return undefined;
  return flightOf(outsetOf(voyage), [errandOf(voyage, job)]);
}

/** Where to go next for a contract that is still open. */
export function nextStopOf(voyage: Voyage, contract: Contract): Stop | undefined {
  return woven(outsetOf(voyage), [], [errandOf(voyage, contract)])[0];
}

/** Of all your contracts' next stops, whichever can be made right here, or else is due soonest. */
export function pressingStopOf(voyage: Voyage): { stop: Stop; lastDay: number } | undefined {
  const { day, whereabouts, ledger } = voyage;
  const steps = ledger.open
    .toSorted((a, b) => deadlineOf(a) - deadlineOf(b))
    .flatMap((contract) => {
      const stop = nextStopOf(voyage, contract);
      return stop ? { stop, lastDay: deadlineOf(contract) } : [];
    });
  return (
    steps.find(({ stop }) => isSameSpot(stop.at, whereabouts) && stop.opens <= day) ?? steps[0]
  );
}

/** One flight through all your open contracts. */
export function tourOf(voyage: Voyage): Plan | undefined {
  return planStops(outsetOf(voyage), tourStops(voyage));
}

/** Returns a function, since a whole board is measured against one tour. */
export function detoursOf(voyage: Voyage): (contract: Contract, alone: Plan) => Detour {
  const outset = outsetOf(voyage);
  const stops = tourStops(voyage);
  const before = planStops(outset, stops);
  return (contract, alone) => {
    if (!before || stops.length === 0) return { extraDays: alone.days, clashes: false };
    const after = planStops(outset, woven(outset, stops, [errandOf(voyage, contract)]));
    if (!after) return { extraDays: alone.days, clashes: true };
    const clashes = after.spareDays < Math.min(0, before.spareDays);
    return { extraDays: Math.max(0, after.days - before.days), clashes };
  };
}

function tourStops(voyage: Voyage): Stop[] {
  const soonestFirst = voyage.ledger.open.toSorted((a, b) => deadlineOf(a) - deadlineOf(b));
  const errands = soonestFirst.map((contract) => errandOf(voyage, contract));
  return woven(outsetOf(voyage), [], errands);
}

function outsetOf({ seed, whereabouts, day, ship }: Voyage): Outset {
  const at = spotOf(whereabouts);
  return { seed, at, day, fuel: ship.fuel, tank: tankJumps(ship) };
}

function errandOf(voyage: Voyage, job: Job): Errand {
  return stopsFor(voyage.seed, job, (objective) => {
    if (objective.rule === "supply") {
      const isToGather = shortfallOf(voyage, objective) > 0 && canBeFilled(voyage, objective);
      return isToGather ? sourceOfOrder(objective) : undefined;
    }
    const item = keepsakeFor(objective);
    return item && keepsakesInHand(job).includes(item) ? whereMislaid(voyage, item.tag) : undefined;
  });
}
