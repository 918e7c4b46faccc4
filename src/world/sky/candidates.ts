/** What could be watched for from a place, and how often the orbits bring each thing round. */
import type { Place, StarSystem } from "../space/types.ts";
import { signsOf } from "./signs.ts";
import { type SkyEventType, STAR } from "./types.ts";
import { companionsOf, planetOf, wanderersOf } from "./vantages.ts";

/** Something that happens again and again, such as two planets meeting. */
export interface Candidate {
  type: Exclude<SkyEventType, "alignment">;
  bodies: string[];
  /** About how many times a day it counts. */
  rate: number;
  /** A quick moon's phase has this, and counts only the first time in each season. */
  monthDays?: number;
}

export interface Watch extends Candidate {
  seenFrom: string;
}

export const SEASON_DAYS = 40;
/** An orbit rounder than this has no perihelion to speak of. */
const LEAST_ECCENTRICITY = 0.02;
/** The mean size of a sine. */
const MEAN_SWING = 2 / Math.PI;

export function candidatesAt(system: StarSystem, place: Place): Candidate[] {
  const home = planetOf(system, place);
  const wanderers = wanderersOf(system, place);
  const inner = wanderers.filter((planet) => turnsOf(planet) > turnsOf(home));
  const outer = wanderers.filter((planet) => !inner.includes(planet));
  const signs = signsOf(system).length;
  const lapsOf = (planet: Place) => Math.abs(turnsOf(planet) - turnsOf(home));
  return [
    ...[home, ...wanderers]
      .filter(({ orbit }) => orbit.eccentricity >= LEAST_ECCENTRICITY)
      .map((planet) => candidate("perihelion", [planet], turnsOf(planet))),
    ...outer.map((planet) => candidate("opposition", [planet, STAR], lapsOf(planet))),
    ...outer.map((planet) => candidate("conjunction", [planet, STAR], lapsOf(planet))),
    // An inner planet passes the star twice a lap: before it and behind it.
    ...inner.map((planet) => candidate("conjunction", [planet, STAR], 2 * lapsOf(planet))),
    ...pairsOf(wanderers).map(([near, far]) => {
      if (outer.includes(near))
        return candidate("conjunction", [near, far], sweep(home, near, far));
      const rate = inner.includes(far) ? lapsOf(near) + lapsOf(far) : lapsOf(far);
      return candidate("conjunction", [near, far], rate);
    }),
    candidate("passage", [STAR], signs * turnsOf(home)),
    ...outer.map((planet) => candidate("passage", [planet], signs * sweep(home, planet))),
    ...companionsOf(system, place).flatMap((companion) => phasesOf(place, companion)),
  ];
}

/**
 * What a city falls back on when its planets are slow: the inner planets' passages, and the phases
 * of its nearest moon, or of its planet if it is on a moon.
 */
export function standbysAt(system: StarSystem, place: Place): Candidate[] {
  const home = planetOf(system, place);
  const signs = signsOf(system).length;
  const passages = wanderersOf(system, place)
    .filter((planet) => turnsOf(planet) > turnsOf(home))
    .map((planet) => candidate("passage", [planet], signs * sweep(planet, home)));
  const phases = companionsOf(system, place)
    .slice(0, 1)
    .flatMap((companion) => phasesOf(place, companion))
    .filter(({ rate }) => rate > 2 / SEASON_DAYS)
    .map((phase) => ({ ...phase, monthDays: 1 / phase.rate, rate: 1 / SEASON_DAYS }));
  return [...phases, ...passages];
}

/** New and full. Seen from a moon, whatever is further in goes round with that moon's month. */
function phasesOf(place: Place, companion: Place): Candidate[] {
  const months = [place, companion].filter(({ type }) => type === "moon").map(turnsOf);
  const rate = Math.min(...months);
  return [
    candidate("opposition", [companion, STAR], rate),
    candidate("conjunction", [companion, STAR], rate),
  ];
}

/**
 * The turns a day that an outer planet makes against the stars, or against a further planet. From a
 * quick world, most of that is the to and fro of parallax. Each sees the other move as much.
 */
function sweep(home: Place, planet: Place, further?: Place): number {
  const parallaxOf = ({ orbit }: Place) => home.orbit.semiMajorAxisAu / orbit.semiMajorAxisAu;
  const drift = turnsOf(planet) - (further ? turnsOf(further) : 0);
  const swing = parallaxOf(planet) - (further ? parallaxOf(further) : 0);
  return Math.max(drift, MEAN_SWING * swing * turnsOf(home));
}

function turnsOf({ orbit }: Place): number {
  return 1 / orbit.periodDays;
}

function candidate(type: Watch["type"], bodies: (Place | typeof STAR)[], rate: number): Candidate {
  return { type, bodies: bodies.map((body) => (body === STAR ? body : body.id)), rate };
}

function pairsOf(places: readonly Place[]): [Place, Place][] {
  return places.flatMap((first, at) =>
    places.slice(at + 1).map((second): [Place, Place] => [first, second]),
  );
}
