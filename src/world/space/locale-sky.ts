/** What hangs in the sky of a place, each thing in its true direction. */
import type { Point } from "../../core/geometry.ts";
import { pow } from "../../core/maths.ts";
import { clamp } from "../../core/numbers.ts";
import { lengthOf, minus } from "../../core/vectors.ts";
import { EARTH_RADIUS_KM } from "./physics.ts";
import { positionOf } from "./positions.ts";
import type { Place, StarSystem } from "./types.ts";

export interface Neighbour {
  place: Place;
  /** A unit vector, with y down. */
  direction: Point;
  /** How large it looks, in the map's units. */
  radius: number;
}

export interface Sky {
  /** A unit vector, with y down. */
  sunward: Point;
  sunRadius: number;
  /** A planet's moons; a moon's planet and its other moons; the planet that a station keeps pace with. */
  neighbours: Neighbour[];
}

const MOST_MOONS = 3;
/** How large an Earth would look in each role, and the limits for other sizes. */
const LOOKS = {
  sun: { usual: 4, least: 2, most: 7 },
  parent: { usual: 24, least: 18, most: 46 },
  moon: { usual: 8, least: 3, most: 7 },
  host: { usual: 7, least: 5, most: 13 },
};
/** How large a thing looks goes as this power of its size. */
const SQUEEZE = 0.3;

export function skyOf(system: StarSystem, place: Place, day: number): Sky {
  const here = positionOf(system, place, day);
  const toStar = minus({ x: 0, y: 0 }, here);
  const hung = (other: Place, role: keyof typeof LOOKS): Neighbour => ({
    place: other,
    direction: onScreen(minus(positionOf(system, other, day), here)),
    radius: looking(role, (other.world?.radiusKm ?? 0) / EARTH_RADIUS_KM),
  });

  const worlds = system.places.filter((other) => other.world && other.id !== place.id);
  const isMoon = place.type === "moon";
  const planets = worlds.filter(({ id }) => id === (isMoon ? place.parent : place.lagrange?.of));
  const moons = worlds.filter(({ parent }) => parent === (isMoon ? place.parent : place.id));
  return {
    sunward: onScreen(toStar),
    sunRadius: looking("sun", system.star.radiusSolar / lengthOf(toStar)),
    neighbours: [
      ...planets.map((planet) => hung(planet, isMoon ? "parent" : "host")),
      ...moons.slice(0, MOST_MOONS).map((moon) => hung(moon, "moon")),
    ],
  };
}

function looking(role: keyof typeof LOOKS, size: number): number {
  const { usual, least, most } = LOOKS[role];
  return Math.round(clamp(usual * pow(size, SQUEEZE), least, most));
}

/** A system has y up. */
function onScreen(way: Point): Point {
  const length = lengthOf(way);
  return length > 0 ? { x: way.x / length, y: -way.y / length } : { x: 1, y: 0 };
}
