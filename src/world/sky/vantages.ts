/** The places that an almanac is kept for, and what can be seen from each. */
import { parentOf } from "../space/positions.ts";
import { placeIn } from "../space/system.ts";
import type { Place, StarSystem } from "../space/types.ts";

const MOST_WANDERERS = 6;
/** The sine of 2°. A planet that never strays further than that from the star is lost in its glare. */
const GLARE = 0.035;
/** The sine of 10°. */
const TETHER = 0.174;

/**
 * The capital, the other cities, the stations, and two lookouts: the innermost empty moon and,
 * where there is no city, the middle planet.
 */
export function vantagesOf(system: StarSystem): Place[] {
  const { places, capital } = system;
  const planets = places.filter(({ type }) => type === "planet");
  const chief = capital ? placeIn(system, capital) : planets[Math.floor(planets.length / 2)];
  const vantages = new Set([
    chief,
    ...places.filter(({ city }) => city),
    ...places.filter(({ type }) => type === "station"),
    places.find(({ type, city }) => type === "moon" && !city),
  ]);
  return [...vantages].filter((place) => place !== undefined);
}

/** The planet whose year a place shares: a moon's, a station's, or itself. */
export function planetOf(system: StarSystem, place: Place): Place {
  return (place.lagrange ? placeIn(system, place.lagrange.of) : parentOf(system, place)) ?? place;
}

/**
 * The planets that wander through a place's sky, outward: those with the nearest orbits. A station's
 * own planet isn't one, since it stands for ever 60° from the star.
 */
export function wanderersOf(system: StarSystem, place: Place): Place[] {
  const home = planetOf(system, place);
  const ratioOf = ({ orbit }: Place) => orbit.semiMajorAxisAu / home.orbit.semiMajorAxisAu;
  const remotenessOf = (planet: Place) => Math.max(ratioOf(planet), 1 / ratioOf(planet));
  return system.places
    .filter((other) => other.type === "planet" && other !== home && ratioOf(other) > GLARE)
    .sort((a, b) => remotenessOf(a) - remotenessOf(b))
    .slice(0, MOST_WANDERERS)
    .sort((a, b) => ratioOf(a) - ratioOf(b));
}

/** A planet's moons; or a moon's planet and its other moons. */
export function companionsOf(system: StarSystem, place: Place): Place[] {
  const planet = place.parent ?? place.id;
  return system.places.filter(
    (other) => other !== place && (other.id === planet || other.parent === planet),
  );
}

/** The wanderers that can leave the star's side. That the rest stand together is no wonder. */
export function roamersOf(system: StarSystem, place: Place): Place[] {
  const leastAu = TETHER * planetOf(system, place).orbit.semiMajorAxisAu;
  return wanderersOf(system, place).filter(({ orbit }) => orbit.semiMajorAxisAu > leastAu);
}
