/** When a watch is rewarded: each kind of event as an angle that passes through zero. */
import { sumOf, wrapIndex } from "../../core/numbers.ts";
import { meanAnomalyOn } from "../space/orbit.ts";
import { knownPlace } from "../space/system.ts";
import type { StarSystem } from "../space/types.ts";
import { SEASON_DAYS, type Watch } from "./candidates.ts";
import {
  degreesBetween,
  longitudeOf,
  longitudeOfEvent,
  longitudesOf,
  orbitsBetween,
  topSpeedOf,
} from "./longitudes.ts";
import { type Curve, type Root, rootsOf } from "./roots.ts";
import { signAt, signsOf } from "./signs.ts";
import type { SkyEvent } from "./types.ts";

export type Sighting = Omit<SkyEvent, "id" | "system">;

/**
 * The same thing again within this many days is not a new event. Seen from a moon, a slow planet
 * wobbles over the same line once a month, and a month may be hours.
 */
export const REST_DAYS = 10;

/** A step is no longer than any of these allow. */
const STEP = { days: 0.5, degrees: 1, ofShortestOrbit: 1 / 24 };
/** In months. The star moves on as a moon goes round, so a phase takes longer than an orbit. */
const LONGEST_LUNATION = 1.5;
/** Enough to tell which side of a border is meant. */
const NUDGE_DEG = 0.01;

/** In order, from `fromDay` up to `toDay`. */
export function sightingsOf(
  system: StarSystem,
  watch: Watch,
  fromDay: number,
  toDay: number,
): Sighting[] {
  if (watch.monthDays) return firstsOfSeasons(system, watch, fromDay, toDay);
  const roots = rootsOf(curveOf(system, watch), fromDay - REST_DAYS, toDay);
  const crossings = roots.map((root) => crossingAt(system, watch, root));
  return crossings
    .filter(({ line, sighting: { day } }, at) => {
      const last = crossings.slice(0, at).findLast((earlier) => earlier.line === line);
      return day >= fromDay && (!last || day - last.sighting.day > REST_DAYS);
    })
    .map(({ sighting }) => sighting);
}

/** The seasons of full moons begin midway through those of new ones. */
function firstsOfSeasons(system: StarSystem, watch: Watch, fromDay: number, toDay: number) {
  const curve = curveOf(system, watch);
  const offset = watch.type === "opposition" ? SEASON_DAYS / 2 : 0;
  const firstStart = fromDay - wrapIndex(fromDay - offset, SEASON_DAYS);
  const sightings: Sighting[] = [];
  for (let start = Math.round(firstStart); start < toDay; start += SEASON_DAYS) {
    const [first] = rootsOf(curve, start, start + LONGEST_LUNATION * (watch.monthDays ?? 0));
    if (first) sightings.push(crossingAt(system, watch, first).sighting);
  }
  return sightings.filter(({ day }) => fromDay <= day && day < toDay);
}

/** `line` tells one border from another. Every other kind of watch has only one line to cross. */
function crossingAt(system: StarSystem, watch: Watch, { day, isRising }: Root) {
  const { type, seenFrom, bodies } = watch;
  const longitude = longitudeOfEvent(system, { seenFrom, bodies, day });
  const signNear = (offset: number) => signAt(system, longitude + offset).name;
  const sighting: Sighting = { day, type, seenFrom, bodies, sign: signNear(0) };
  if (type === "conjunction") sighting.separationDeg = Math.abs(apart(system, watch)(day));
  if (type !== "passage") return { line: "", sighting };
  const sign = signNear(isRising ? NUDGE_DEG : -NUDGE_DEG);
  return { line: signNear(NUDGE_DEG), sighting: { ...sighting, sign, isRetrograde: !isRising } };
}

function curveOf(system: StarSystem, watch: Watch): Curve {
  const { type, seenFrom, bodies } = watch;
  if (type === "perihelion") {
    const { orbit } = knownPlace(system, bodies[0] as string);
    const at = (day: number) => degreesBetween(0, meanAnomalyOn(orbit, day));
    return { at, topSpeed: 360 / orbit.periodDays, step: STEP.days };
  }
  const topSpeed = sumOf(bodies, (body) => topSpeedOf(system, seenFrom, body));
  const orbits = bodies.flatMap((body) => orbitsBetween(system, seenFrom, body));
  const shortest = Math.min(...orbits.map(({ periodDays }) => periodDays));
  const step = Math.min(STEP.days, STEP.degrees / topSpeed, shortest * STEP.ofShortestOrbit);
  return {
    at: type === "passage" ? pastBorder(system, watch) : apart(system, watch),
    topSpeed,
    step,
  };
}

/** How far two bodies are from meeting, or from standing opposite. */
function apart(system: StarSystem, { type, seenFrom, bodies }: Watch): Curve["at"] {
  const wanted = type === "opposition" ? 180 : 0;
  return (day) => {
    const [first = 0, second = 0] = longitudesOf(system, seenFrom, bodies, day);
    return degreesBetween(first + wanted, second);
  };
}

/** How far a body is past the nearest border between signs. */
function pastBorder(system: StarSystem, { seenFrom, bodies }: Watch): Curve["at"] {
  const signs = signsOf(system);
  return (day) => {
    const longitude = longitudeOf(system, seenFrom, bodies[0] as string, day);
    return signs
      .map(({ fromDeg }) => degreesBetween(fromDeg, longitude))
      .reduce((nearest, past) => (Math.abs(past) < Math.abs(nearest) ? past : nearest));
  };
}
