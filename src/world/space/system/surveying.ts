/** What a surveyor would find on a world, worked out from what it is and where. */
import { CLIMATES } from "../../../content/climates.ts";
import { atan2, RADIANS_PER_DEGREE, sin } from "../../../core/maths.ts";
import { turned } from "../../../core/vectors.ts";
import { HOURS_PER_DAY } from "../orbit.ts";
import { blackBodyK, FREEZING_K, gravityG, sunlightAt } from "../physics.ts";
import type { Orbit, Star, Survey, World } from "../types.ts";
import { isGiant } from "./bodies.ts";
import { meanKelvin } from "./climate.ts";
import type { Planet, Sphere } from "./planets.ts";

/** Midsummer in the middle latitudes of an airless world on its side, as a share of the mean. */
const TILT_WARMTH = 0.2;
const BELT_ALBEDO = 0.06;
/** Words for air, each up to a pressure in bars. */
const THICKNESSES: readonly (readonly [number, string])[] = [
  [0.1, "faint"],
  [0.7, "thin"],
  [1.5, ""],
  [10, "thick"],
  [Infinity, "crushing"],
];
const MOON_COUNTS = ["", "one moon", "two moons", "three moons", "four moons"];
/** Dimmer than this, and the sun is only the brightest star. */
const FAINT_SUNLIGHT = 0.01;
const FIERCE_SUNLIGHT = 4;

/** `sphere` is the planet itself, or one of its moons, which share its year and its tilt. */
export function surveyWorld(
  sphere: Sphere,
  planet: Planet,
  star: Star,
): { world: World; survey: Survey } {
  const { globe, weather, orbit } = sphere;
  const isMoon = sphere !== planet;
  const sunlight = sunlightAt(star.luminositySolar, planet.orbit.semiMajorAxisAu);
  const kelvin = meanKelvin(weather, sunlight);
  const { swing, midsummerDeg } = seasonsOf(planet);
  const spinHours = isMoon ? undefined : planet.spinHours;
  const { terrain, seasons } = CLIMATES[weather.climate];
  return {
    world: {
      terrain,
      massEarth: globe.massEarth,
      radiusKm: globe.radiusKm,
      ...weather,
      hasRings: !isMoon && planet.hasRings,
      tiltDeg: planet.tiltDeg,
      isLocked: spinHours === undefined,
      midsummerDeg,
    },
    survey: {
      temperatureC: kelvin - FREEZING_K,
      swingC: kelvin * swing * seasons,
      dayHours: spinHours ?? orbit.periodDays * HOURS_PER_DAY,
      gravityG: gravityG(globe),
      air: airOf(sphere),
      sky: [skyOf(sphere), sightFrom(sphere, planet, sunlight)].filter(Boolean).join(", "),
    },
  };
}

export function surveyBelt(orbit: Orbit, star: Star): Survey {
  const kelvin = blackBodyK(sunlightAt(star.luminositySolar, orbit.semiMajorAxisAu), BELT_ALBEDO);
  return {
    temperatureC: kelvin - FREEZING_K,
    swingC: kelvin * orbit.eccentricity,
    dayHours: null,
    gravityG: null,
    air: null,
    sky: null,
  };
}

/**
 * Nearing the star and leaning towards it each warm a world once a year. Two such waves add up to
 * one, as arrows do. The swing is a share of the mean temperature.
 */
function seasonsOf({ orbit, tiltDeg, solsticeDeg }: Planet) {
  const leaning = TILT_WARMTH * sin(tiltDeg * RADIANS_PER_DEGREE);
  const { x, y } = turned({ x: leaning, y: 0 }, solsticeDeg * RADIANS_PER_DEGREE);
  const along = x + orbit.eccentricity / 2;
  const midsummerDeg = (atan2(y, along) / RADIANS_PER_DEGREE + 360) % 360;
  return { swing: 2 * Math.sqrt(along * along + y * y), midsummerDeg };
}

function airOf({ globe, weather }: Sphere): string {
  const { air } = CLIMATES[weather.climate];
  if (!air) return "none";
  if (isGiant(globe)) return `bottomless ${air.name}`;
  const [, thickness] = THICKNESSES.find(([bar]) => weather.pressureBar < bar) ?? [];
  if (!thickness) return air.name;
  return air.isBreathable ? `${thickness}, ${air.name}` : `${thickness} ${air.name}`;
}

function skyOf({ weather }: Sphere): string {
  return CLIMATES[weather.climate].air?.sky ?? "black";
}

/** The one thing overhead that a visitor would remark on, if the air lets it be seen. */
function sightFrom(sphere: Sphere, planet: Planet, sunlight: number): string {
  if (CLIMATES[sphere.weather.climate].air?.isOpaque) return "";
  if (sphere !== planet) {
    if (planet.hasRings) return "ringed planet";
    return isGiant(planet.globe) ? "vast planet" : "near planet";
  }
  if (planet.spinHours === undefined) return "fixed sun";
  if (planet.hasRings) return "rings";
  if (planet.moons.length > 0) return MOON_COUNTS[planet.moons.length] ?? "many moons";
  if (sunlight < FAINT_SUNLIGHT) return "faint sun";
  return sunlight > FIERCE_SUNLIGHT ? "fierce sun" : "";
}
