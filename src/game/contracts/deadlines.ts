/** The days that matter to a contract, and whether they have gone by. */

import { isSameSpot, type Spot } from "../voyage/spot.ts";
import type { Voyage } from "../voyage/voyage.ts";
import { hasDriftedOff, isInSystem } from "../voyage/wrecks.ts";
import { unmetOf, wreckIdOf } from "./objectives.ts";
import type { Contract, Objective } from "./state.ts";

/** The last day for whatever must be done soonest. */
export function deadlineOf(contract: Contract): number {
  return Math.min(...unmetOf(contract).map((objective) => lastDayFor(contract, objective)));
}

/**
 * The contracts that would fail if it were suddenly `day`: by waiting where you are, or by going to
 * `bound`. A conjunction that you would see by waiting is safe, and so is a wreck that waits for you.
 */
export function deadlinesPassedBy(voyage: Voyage, day: number, bound?: Spot): Contract[] {
  const { whereabouts, ledger } = voyage;
  const isSafe = (objective: Objective) => {
    if (!isSameSpot(objective.at, bound ?? whereabouts)) return false;
    if (objective.rule === "witness") return !bound;
    const isKeptInSight = bound ? bound.system === whereabouts.system : !whereabouts.isLanded;
    return isKeptInSight && wreckIdOf(objective) !== undefined;
  };
  return ledger.open.filter((contract) =>
    unmetOf(contract).some((objective) => isPast(contract, objective, day) && !isSafe(objective)),
  );
}

export function isPast(contract: Contract, objective: Objective, day: number): boolean {
  return day >= lastDayFor(contract, objective) + 1;
}

/** Why time has run out on a contract, if it has. */
export function expiryOf(voyage: Voyage, contract: Contract): "late" | "wreckLost" | undefined {
  for (const objective of unmetOf(contract)) {
    const id = wreckIdOf(objective);
    if (id && hasDriftedOff(voyage, id)) return "wreckLost";
    if (!isPast(contract, objective, voyage.day)) continue;
    if (!id) return "late";
    if (!isInSystem(voyage, id)) return "wreckLost";
  }
  return undefined;
}

function lastDayFor({ dueDay }: Contract, { lastDay }: Objective): number {
  return Math.min(dueDay, lastDay ?? dueDay);
}
