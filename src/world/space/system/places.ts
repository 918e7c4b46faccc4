/** A system's places as they are before anyone comes: nameless and empty. */
import type { SystemPlan } from "../../../content/system-plans.ts";
import type { Dice } from "../../../core/dice.ts";
import { evenly } from "../rolls.ts";
import type { Place, Star } from "../types.ts";
import { type Rung, rollOrbit } from "./ladder.ts";
import type { Planet } from "./planets.ts";
import { surveyBelt, surveyWorld } from "./surveying.ts";

const EMPTY = { name: "", parent: null, population: 0, people: null, city: null };
const MOON_LETTERS = "abcd";
const LAGRANGE_DEG = { L4: 60, L5: 300 };
const SPIN_GRAVITY_G = { min: 0.3, max: 0.9 };

export type LagrangePoint = keyof typeof LAGRANGE_DEG;

/** The third planet is "p3", and its moons are "p3a", "p3b" and so on. */
export function placesOf(planet: Planet, id: string, star: Star): Place[] {
  return [planet, ...planet.moons].map((sphere, at) => ({
    ...EMPTY,
    ...(at === 0
      ? { id, type: "planet" }
      : { id: `${id}${MOON_LETTERS[at - 1]}`, type: "moon", parent: id }),
    orbit: sphere.orbit,
    ...surveyWorld(sphere, planet, star),
  }));
}

/** Its eccentricity and its width together keep within the rung's room. */
export function rollBelt(dice: Dice, rung: Rung, plan: SystemPlan, star: Star): Place {
  const halfWidth = rung.room * evenly(dice, plan.beltFill);
  const eccentricity = dice.between(0, (rung.room - halfWidth) / 4);
  const orbit = rollOrbit(dice, rung.distanceAu, eccentricity, star.massSolar);
  const widthAu = 2 * halfWidth * rung.distanceAu;
  return { ...EMPTY, id: "belt", type: "belt", orbit, widthAu, survey: surveyBelt(orbit, star) };
}

/**
 * Its orbit is the planet's own, turned by 60°. So however eccentric that is, star, planet and
 * station make an equilateral triangle on every day, as in Lagrange's solution.
 */
export function rollStation(dice: Dice, planet: Place, point: LagrangePoint): Place {
  const periapsisDeg = (planet.orbit.periapsisDeg + LAGRANGE_DEG[point]) % 360;
  return {
    ...EMPTY,
    id: `${planet.id}-${point.toLowerCase()}`,
    type: "station",
    orbit: { ...planet.orbit, periapsisDeg },
    lagrange: { of: planet.id, point },
    survey: {
      temperatureC: null,
      swingC: null,
      dayHours: null,
      gravityG: evenly(dice, SPIN_GRAVITY_G),
      air: "canned, breathable",
      sky: null,
    },
  };
}
