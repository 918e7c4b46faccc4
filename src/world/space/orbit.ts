/** Two-body orbits in a plane. */
import type { Point } from "../../core/geometry.ts";
import { cos, RADIANS_PER_DEGREE, sin } from "../../core/maths.ts";
import { turned } from "../../core/vectors.ts";
import type { Orbit } from "./types.ts";

export const HOURS_PER_DAY = 24;
export const DAYS_PER_YEAR = 365.256;
const TOLERANCE = 1e-13;
const MAX_STEPS = 50;
/** Danby's first guess, from which Newton's method converges at any eccentricity below 1. */
const FIRST_GUESS = 0.85;

/** Kepler's third law, for a body much lighter than what it goes round. */
export function periodDays(semiMajorAxisAu: number, centralMassSolar: number): number {
  const cubed = semiMajorAxisAu * semiMajorAxisAu * semiMajorAxisAu;
  return DAYS_PER_YEAR * Math.sqrt(cubed / centralMassSolar);
}

/** Solves Kepler's equation, M = E - e sin E, for E. Angles are radians. */
export function eccentricAnomaly(meanAnomaly: number, eccentricity: number): number {
  let anomaly = meanAnomaly + FIRST_GUESS * eccentricity * Math.sign(sin(meanAnomaly));
  for (let step = 0; step < MAX_STEPS; step++) {
    const error = anomaly - eccentricity * sin(anomaly) - meanAnomaly;
    if (Math.abs(error) < TOLERANCE) break;
    anomaly -= error / (1 - eccentricity * cos(anomaly));
  }
  return anomaly;
}

/** In degrees from 0 to 360. Whole turns go first, so a far day is as exact as a near one. */
export function meanAnomalyOn(orbit: Orbit, day: number): number {
  const turns = (day % orbit.periodDays) / orbit.periodDays + orbit.meanAnomalyDeg / 360;
  return (turns - Math.floor(turns)) * 360;
}

/** Where a body is on a day, in AU from what it goes round. */
export function offsetOn(orbit: Orbit, day: number): Point {
  const { semiMajorAxisAu, eccentricity, periapsisDeg } = orbit;
  const anomaly = eccentricAnomaly(meanAnomalyOn(orbit, day) * RADIANS_PER_DEGREE, eccentricity);
  const x = semiMajorAxisAu * (cos(anomaly) - eccentricity);
  const y = semiMajorAxisAu * Math.sqrt(1 - eccentricity * eccentricity) * sin(anomaly);
  return turned({ x, y }, periapsisDeg * RADIANS_PER_DEGREE);
}
