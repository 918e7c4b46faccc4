/** Open contracts, as marks on the maps. */

import { span } from "../../../core/spans.ts";
import { counted, listed } from "../../../core/words.ts";
import { deadlineOf } from "../../../game/contracts/deadlines.ts";
import { routeOf } from "../../../game/contracts/distances.ts";
import { nextStopOf, planFor } from "../../../game/contracts/itinerary.ts";
import { openObjectives } from "../../../game/contracts/objectives.ts";
import type { Stop } from "../../../game/contracts/plan.ts";
import type { Contract } from "../../../game/contracts/state.ts";
import { placeAt } from "../../../game/voyage/spot.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { CONTRACT_COLOUR, CONTRACT_SIGN, systemName } from "../../words/contracts/names.ts";
import { stepOf } from "../../words/contracts/terms.ts";
import { dayWords } from "../../words/days.ts";
import type { MarkSource } from "./mark.ts";
import { isWithin } from "./mark.ts";

/** A contract's next stop, or one that it could as well make first. */
interface Call {
  stop: Stop;
  lastDay: number;
  /** The systems to jump to on the way. */
  way: number[];
}

export const CONTRACT_MARKS: MarkSource = {
  sign: CONTRACT_SIGN,
  meaning: "contract",
  read(voyage) {
    const calls = callsOf(voyage);
    return (spot) => {
      const there = calls.filter(({ stop }) => isWithin(spot, stop.at));
      const [first] = there;
      if (!first) return undefined;
      if (spot.place !== undefined) return there.map(callWords).join(". ");
      const what =
        there.length > 1 ? counted(there.length, "call") : placeAt(voyage.seed, first.stop.at).name;
      const [next, further] = first.way;
      const onward = next && further ? `. Jump to ${systemName(voyage.seed, next)} first` : "";
      return `${what}, by ${dayWords(first.lastDay)}${onward}`;
    };
  },
};

/** The first jump toward a contract that is more than one away. */
export const WAY_MARKS: MarkSource = {
  sign: span("▸", CONTRACT_COLOUR),
  meaning: "jump next",
  read(voyage) {
    const far = callsOf(voyage).filter(({ way }) => way.length > 1);
    return ({ system, place }) => {
      const beyond = far.filter(({ way }) => way[0] === system);
      if (place !== undefined || beyond.length === 0) return undefined;
      const names = new Set(beyond.map(({ stop }) => systemName(voyage.seed, stop.at.system)));
      return `On the way to ${listed([...names])}`;
    };
  },
};

/** By the system that each leads to. They may run off the chart. */
export function waysToContracts(voyage: Voyage): Map<number, number[]> {
  return new Map(callsOf(voyage).map(({ stop, way }) => [stop.at.system, way]));
}

function callWords({ stop, lastDay }: Call): string {
  const isOnTheDay = stop.objective.rule === "witness";
  return isOnTheDay ? stepOf(stop) : `${stepOf(stop)} by ${dayWords(lastDay)}`;
}

/** Soonest first. */
function callsOf(voyage: Voyage): Call[] {
  return voyage.ledger.open
    .flatMap((contract) => callsFor(voyage, contract))
    .sort((a, b) => a.lastDay - b.lastDay);
}

function callsFor(voyage: Voyage, contract: Contract): Call[] {
  const { seed, whereabouts } = voyage;
  const next = nextStopOf(voyage, contract);
  if (!next) return [];
  const legs = planFor(voyage, contract)?.legs ?? [];
  const stops = legs.flatMap((leg) => (leg.type === "work" ? leg.stop : []));
  const isAsGood = ({ purpose, objective }: Stop) =>
    purpose === next.purpose && openObjectives(contract).includes(objective);
  return (stops.length > 0 ? stops.filter(isAsGood) : [next]).map((stop) => ({
    stop,
    lastDay: deadlineOf(contract),
    way: routeOf(seed, whereabouts.system, stop.at.system).systems,
  }));
}
