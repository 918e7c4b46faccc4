import { distanceBetween, type Point } from "../../core/geometry.ts";
import { pow } from "../../core/maths.ts";
import { offsetOn } from "./orbit.ts";
import { positionOf } from "./positions.ts";
import type { Place, StarSystem } from "./types.ts";

/** Any trip round the star takes `least` days, to climb away from one place and fall to the next. */
const CROSSING = { least: 1.75, perAu: 0.72, power: 0.61 };
/** Among one planet's moons there is no such climb. */
const HOP = { perAu: 2.6, power: 1 / 3 };
/** Longer than any trip. Halving it this often leaves less than a second. */
const LONGEST_DAYS = 16;
const HALVINGS = 22;

/** Far places cost little more than near ones. */
export function daysToCross(distanceAu: number): number {
  return CROSSING.least + CROSSING.perAu * pow(distanceAu, CROSSING.power);
}

function daysToHop(distanceAu: number): number {
  return HOP.perAu * pow(distanceAu, HOP.power);
}

/** How long it takes, leaving on `day`, to meet `to` where it will be by then. */
export function tripDays(system: StarSystem, from: Place, to: Place, day: number): number {
  if (from.id === to.id) return 0;
  // Among one planet's moons you are carried round the star along with them.
  const isLocal = (from.parent ?? from.id) === (to.parent ?? to.id);
  const locate = (place: Place, when: number) =>
    isLocal ? fromItsPlanet(place, when) : positionOf(system, place, when);
  const daysFor = isLocal ? daysToHop : daysToCross;
  const start = locate(from, day);

  // Bisection, since a quick inner planet can outrun a guess that is simply fed back in.
  let [tooSoon, inTime] = [0, LONGEST_DAYS];
  for (let step = 0; step < HALVINGS; step++) {
    const days = (tooSoon + inTime) / 2;
    if (daysFor(distanceBetween(start, locate(to, day + days))) > days) tooSoon = days;
    else inTime = days;
  }
  return inTime;
}

function fromItsPlanet(place: Place, day: number): Point {
  return place.parent === null ? { x: 0, y: 0 } : offsetOn(place.orbit, day);
}
