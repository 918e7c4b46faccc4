/** What a trip or a wait would cost you, worked out before you commit to it. */

import { systemOf } from "../../world/space/system.ts";
import { deadlinesPassedBy } from "../contracts/deadlines.ts";
import { planFor } from "../contracts/itinerary.ts";
import type { Contract } from "../contracts/state.ts";
import { wayTo } from "../sky/forecast.ts";
import { nextLead } from "../thread/lead.ts";
import { isSameSpot, placeAt, type Spot } from "../voyage/spot.ts";
import type { Voyage } from "../voyage/voyage.ts";

/** Where a trip ends, and the fuel that it burns. */
export interface Bound {
  at: Spot;
  fuel: number;
}

export interface Lateness {
  /** These would fail before the time was up. */
  failed: Contract[];
  /** These can be done in time now, but couldn't be from there and then. */
  outOfReach: Contract[];
  /** The day that the Great Orrery foretells, if it would pass without you or go out of reach. */
  foretold: number | undefined;
}

/** If it were suddenly `day`: by going to `bound`, or else by waiting where you are. */
export function latenessOn(voyage: Voyage, day: number, bound?: Bound): Lateness {
  const { whereabouts, ship, ledger } = voyage;
  const then: Voyage = {
    ...voyage,
    day,
    whereabouts: { ...whereabouts, ...bound?.at },
    ship: { ...ship, fuel: ship.fuel - (bound?.fuel ?? 0) },
  };
  const failed = deadlinesPassedBy(voyage, day, bound?.at);
  const outOfReach = ledger.open.filter(
    (contract) =>
      !failed.includes(contract) &&
      !isLateFor(voyage, contract) &&
      isLateFor(then, bound ? contract : afterWaiting(contract, then)),
  );
  return { failed, outOfReach, foretold: dayForgone(voyage, then, !bound) };
}

/** Being stranded has a warning of its own. */
function isLateFor(voyage: Voyage, contract: Contract): boolean {
  return (planFor(voyage, contract)?.spareDays ?? 0) < 0;
}

/** What is here, and has outlasted its own day without failing, was seen or has waited with you. */
function afterWaiting(contract: Contract, { whereabouts, day }: Voyage): Contract {
  const objectives = contract.objectives.map((objective) => {
    const hasKept = isSameSpot(objective.at, whereabouts) && (objective.lastDay ?? day) + 1 <= day;
    return hasKept ? { ...objective, isDone: true } : objective;
  });
  return { ...contract, objectives };
}

function dayForgone(now: Voyage, then: Voyage, isWaiting: boolean): number | undefined {
  if (!now.thread.appointment) return undefined;
  const lead = nextLead(now);
  if (lead.step !== "witness") return undefined;
  if (isWaiting && isSameSpot(lead.at, now.whereabouts)) return undefined;
  const [system, place] = [systemOf(now.seed, lead.at.system), placeAt(now.seed, lead.at)];
  const canKeep = (voyage: Voyage) => voyage.day + wayTo(voyage, system, place).days < lead.day + 1;
  const passes = then.day >= lead.day + 1;
  return passes || (canKeep(now) && !canKeep(then)) ? lead.day : undefined;
}
