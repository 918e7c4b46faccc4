/** The laws that worlds are made by. docs/space.md sets them out. */
import { pow } from "../../core/maths.ts";

export const KM_PER_AU = 149_597_870.7;
export const EARTHS_PER_SUN = 332_946;
export const EARTH_RADIUS_KM = 6371;
export const FREEZING_K = 273.15;

/** A black ball at 1 AU from the Sun. */
const BLACK_BODY_K = 278.3;
const SUN_FROST_LINE_AU = 2.7;
const SUN_LOCKING_AU = 0.4;
const EARTH_ESCAPE_KM_S = 11.19;
/** The least escape speed that keeps air under the Earth's sunlight. */
const SHORELINE_KM_S = 5;
const FLUID_ROCHE = 2.44;

export interface Body {
  massEarth: number;
  radiusKm: number;
}

const cubeRoot = (value: number) => pow(value, 1 / 3);
export const fourthRoot = (value: number) => Math.sqrt(Math.sqrt(value));
export const fourthPower = (value: number) => value * value * value * value;

export function frostLineAu(luminositySolar: number): number {
  return SUN_FROST_LINE_AU * Math.sqrt(luminositySolar);
}

/** Starlight at a distance, where the Earth's is 1. */
export function sunlightAt(luminositySolar: number, distanceAu: number): number {
  return luminositySolar / (distanceAu * distanceAu);
}

/** The temperature at which a ball with no air gives off what it takes in. */
export function blackBodyK(sunlight: number, albedo: number): number {
  return BLACK_BODY_K * fourthRoot(sunlight * (1 - albedo));
}

/** How many times warmer the ground is under a grey atmosphere (Eddington). */
export function greenhouse(opticalDepth: number): number {
  return fourthRoot(1 + 0.75 * opticalDepth);
}

/** How far a planet's pull outweighs its star's, in the unit of `distance`. */
export function hillRadius(distance: number, massEarth: number, starMassSolar: number): number {
  return distance * cubeRoot(massEarth / (3 * starMassSolar * EARTHS_PER_SUN));
}

/** Any nearer, and tides would pull the moon apart. */
export function rocheLimitKm(planet: Body, moon: Body): number {
  return FLUID_ROCHE * moon.radiusKm * cubeRoot(planet.massEarth / moon.massEarth);
}

/** Any nearer, and a planet has long since come to keep one face to its star. */
export function lockingRadiusAu(starMassSolar: number): number {
  return SUN_LOCKING_AU * cubeRoot(starMassSolar);
}

export function gravityG({ massEarth, radiusKm }: Body): number {
  const radius = radiusKm / EARTH_RADIUS_KM;
  return massEarth / (radius * radius);
}

/** The "cosmic shoreline": the light that a world's air can stand goes as its escape speed⁴. */
export function canHoldAir({ massEarth, radiusKm }: Body, sunlight: number): boolean {
  const escapeSpeed = EARTH_ESCAPE_KM_S * Math.sqrt((massEarth * EARTH_RADIUS_KM) / radiusKm);
  return sunlight < fourthPower(escapeSpeed / SHORELINE_KM_S);
}
