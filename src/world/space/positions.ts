import { type Point, plus } from "../../core/geometry.ts";
import { offsetOn } from "./orbit.ts";
import type { Orbit, Place, StarSystem } from "./types.ts";

/** In AU from the star. A belt's position is that of the field in it where ships work. */
export function positionOf(system: StarSystem, place: Place, day: number): Point {
  const offset = offsetOn(place.orbit, day);
  const parent = parentOf(system, place);
  return parent ? plus(offsetOn(parent.orbit, day), offset) : offset;
}

/** The planet that a moon goes round. */
export function parentOf(system: StarSystem, place: Place): Place | undefined {
  return place.parent === null ? undefined : system.places.find(({ id }) => id === place.parent);
}

/** The orbit that makes a place's year: its own, or for a moon its planet's. */
export function solarOrbitOf(system: StarSystem, place: Place): Orbit {
  return (parentOf(system, place) ?? place).orbit;
}
