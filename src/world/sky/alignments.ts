/** When any chosen bodies stand together in a place's sky, whether or not an almanac would say so. */
import { lerp, sumOf } from "../../core/numbers.ts";
import type { StarSystem } from "../space/types.ts";
import { longitudeOf, longitudesOf, spreadOf, topSpeedOf } from "./longitudes.ts";
import { rootsOf } from "./roots.ts";
import { signAt } from "./signs.ts";

export interface Gathering {
  seenFrom: string;
  /** Two or more places' ids, or `STAR`. */
  bodies: readonly string[];
  /** The widest arc that they may fill. Under 90. */
  toleranceDeg: number;
}

export interface Alignment {
  /** When they are closest, the arc that they then fill, and the sign that the first is in. */
  day: number;
  separationDeg: number;
  sign: string;
  /** They are within the tolerance from the first of these moments to the last. */
  firstDay: number;
  lastDay: number;
}

/** Bodies that stay together for longer than this aren't aligning: it is how they always look. */
const LONGEST_DAYS = 60;
/** In a step the arc changes by no more than this share of the tolerance. */
const STEP_SHARE = 1 / 32;
const SAMPLES = 16;
const NARROWINGS = 4;

/** Those that are closest from `fromDay` up to `toDay`, in order; each the same in any window. */
export function alignmentsOf(
  system: StarSystem,
  { seenFrom, bodies, toleranceDeg }: Gathering,
  fromDay: number,
  toDay: number,
): Alignment[] {
  const spreadOn = (day: number) => spreadOf(longitudesOf(system, seenFrom, bodies, day));
  // Past a quarter of the sky the arc may jump, and its size no longer matters.
  const at = (day: number) => Math.min(spreadOn(day), 90) - toleranceDeg;
  const speeds = bodies.map((body) => topSpeedOf(system, seenFrom, body)).sort((a, b) => b - a);
  const topSpeed = sumOf(speeds.slice(0, 2), (speed) => speed);
  const edges = rootsOf(
    { at, topSpeed, step: (STEP_SHARE * toleranceDeg) / topSpeed },
    at(fromDay) <= 0 ? fromDay - LONGEST_DAYS : fromDay,
    at(toDay) <= 0 ? toDay + LONGEST_DAYS : toDay,
  );
  return edges.flatMap(({ day: firstDay, isRising }, index) => {
    const lastDay = edges[index + 1]?.day ?? Number.POSITIVE_INFINITY;
    if (isRising || lastDay - firstDay > LONGEST_DAYS) return [];
    const day = leastOf(spreadOn, firstDay, lastDay);
    if (day < fromDay || day >= toDay) return [];
    const sign = signAt(system, longitudeOf(system, seenFrom, bodies[0] as string, day)).name;
    return [{ day, separationDeg: spreadOn(day), sign, firstDay, lastDay }];
  });
}

/** Samples, and closes in on the lowest: the arc may have more than one dip. */
function leastOf(valueOn: (day: number) => number, firstDay: number, lastDay: number): number {
  let [from, to] = [firstDay, lastDay];
  for (let round = 0; round < NARROWINGS; round++) {
    const days = Array.from({ length: SAMPLES + 1 }, (_, at) => lerp(from, to, at / SAMPLES));
    const values = days.map(valueOn);
    const lowest = values.indexOf(Math.min(...values));
    [from, to] = [days[lowest - 1] ?? from, days[lowest + 1] ?? to];
  }
  return (from + to) / 2;
}
