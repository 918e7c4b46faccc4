/** Where things are seen to be, and how fast that can change. */
import type { Point } from "../../core/geometry.ts";
import { ORIGIN } from "../../core/geometry.ts";
import { RADIANS_PER_DEGREE } from "../../core/maths.ts";
import { sumOf, wrapIndex } from "../../core/numbers.ts";
import { angleOf, FULL_TURN, minus } from "../../core/vectors.ts";
import { parentOf, positionOf } from "../space/positions.ts";
import { knownPlace } from "../space/system.ts";
import type { Orbit, StarSystem } from "../space/types.ts";
import { type SkyEvent, STAR } from "./types.ts";

/** The direction of a place, or of `STAR`, from another place: from 0 to 360. */
export function longitudeOf(
  system: StarSystem,
  seenFrom: string,
  body: string,
  day: number,
): number {
  return bearingOf(positionOfBody(system, seenFrom, day), positionOfBody(system, body, day));
}

/** `longitudeOf` for several bodies at once. */
export function longitudesOf(
  system: StarSystem,
  seenFrom: string,
  bodies: readonly string[],
  day: number,
): number[] {
  const here = positionOfBody(system, seenFrom, day);
  return bodies.map((body) => bearingOf(here, positionOfBody(system, body, day)));
}

/** Where its first body stands. From a planet at its own perihelion, it is the star that is seen. */
export function longitudeOfEvent(
  system: StarSystem,
  { seenFrom, bodies: [body = STAR], day }: Pick<SkyEvent, "seenFrom" | "bodies" | "day">,
): number {
  return longitudeOf(system, seenFrom, body === seenFrom ? STAR : body, day);
}

export function bearingOf(from: Point, to: Point): number {
  return wrapIndex(angleOf(minus(to, from)) / RADIANS_PER_DEGREE, 360);
}

/** The shorter way round from one longitude to another, from -180 to 180. */
export function degreesBetween(from: number, to: number): number {
  return to - from - 360 * Math.round((to - from) / 360);
}

/** The narrowest arc that holds them all, if it is under half the sky. */
export function spreadOf(longitudes: readonly number[]): number {
  const offsets = longitudes.map((longitude) => degreesBetween(longitudes[0] ?? 0, longitude));
  return Math.max(...offsets) - Math.min(...offsets);
}

/** In degrees a day: a body never crosses a place's sky faster than this. */
export function topSpeedOf(system: StarSystem, seenFrom: string, body: string): number {
  const orbits = orbitsBetween(system, seenFrom, body);
  const [widest, ...rest] = orbits.toSorted((a, b) => b.semiMajorAxisAu - a.semiMajorAxisAu);
  if (!widest) return 0;
  // A station shares its planet's orbit, and is never nearer to it than the star is.
  const inside = rest.filter((orbit) => orbit.semiMajorAxisAu < widest.semiMajorAxisAu);
  const nearestAu =
    widest.semiMajorAxisAu * (1 - widest.eccentricity) -
    sumOf(inside, (orbit) => orbit.semiMajorAxisAu * (1 + orbit.eccentricity));
  return sumOf(orbits, periapsisSpeedOf) / nearestAu / RADIANS_PER_DEGREE;
}

/** The orbits that move two bodies against each other. One that carries both is left out. */
export function orbitsBetween(system: StarSystem, first: string, second: string): Orbit[] {
  const orbits = [...orbitsUnder(system, first), ...orbitsUnder(system, second)];
  return orbits.filter((orbit) => orbits.indexOf(orbit) === orbits.lastIndexOf(orbit));
}

function orbitsUnder(system: StarSystem, body: string): Orbit[] {
  if (body === STAR) return [];
  const place = knownPlace(system, body);
  const parent = parentOf(system, place);
  return parent ? [parent.orbit, place.orbit] : [place.orbit];
}

/** In AU a day. */
function periapsisSpeedOf({ semiMajorAxisAu, periodDays, eccentricity }: Orbit): number {
  const mean = (FULL_TURN * semiMajorAxisAu) / periodDays;
  return mean * Math.sqrt((1 + eccentricity) / (1 - eccentricity));
}

function positionOfBody(system: StarSystem, body: string, day: number): Point {
  return body === STAR ? ORIGIN : positionOf(system, knownPlace(system, body), day);
}
