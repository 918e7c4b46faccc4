import { distanceBetween, type Point } from "../../core/geometry.ts";
import { pow } from "../../core/maths.ts";
import { offsetOn } from "./orbit.ts";
import { positionOf } from "./positions.ts";
import type { Place, StarSystem } from "./types.ts";

const DAYS_FOR_ONE_AU = 2.6;
/** Longer than any trip. Halving it this often leaves less than a second. */
const LONGEST_DAYS = 16;
const HALVINGS = 22;

/** Eight times as far takes twice as long, so that far places cost little more than near ones. */
export function daysToCross(distanceAu: number): number {
  return DAYS_FOR_ONE_AU * pow(distanceAu, 1 / 3);
}

/** How long it takes, leaving on `day`, to meet `to` where it will be by then. */
export function tripDays(system: StarSystem, from: Place, to: Place, day: number): number {
  if (from.id === to.id) return 0;
  // Among one planet's moons you are carried round the star along with them.
  const isLocal = (from.parent ?? from.id) === (to.parent ?? to.id);
  const locate = (place: Place, when: number) =>
    isLocal ? fromItsPlanet(place, when) : positionOf(system, place, when);
  const start = locate(from, day);

  // Bisection, since a quick inner planet can outrun a guess that is simply fed back in.
  let [tooSoon, inTime] = [0, LONGEST_DAYS];
  for (let step = 0; step < HALVINGS; step++) {
    const days = (tooSoon + inTime) / 2;
    if (daysToCross(distanceBetween(start, locate(to, day + days))) > days) tooSoon = days;
    else inTime = days;
  }
  return inTime;
}

function fromItsPlanet(place: Place, day: number): Point {
  return place.parent === null ? { x: 0, y: 0 } : offsetOn(place.orbit, day);
}
