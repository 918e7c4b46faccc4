import type { Dice, Range } from "../../../core/dice.ts";
import { EARTHS_PER_SUN, hillRadius, KM_PER_AU, rocheLimitKm } from "../physics.ts";
import { evenly } from "../rolls.ts";
import type { Orbit, Star } from "../types.ts";
import { type Globe, rollGlobe, type Stuff } from "./bodies.ts";
import { rollOrbit } from "./ladder.ts";

interface Brood {
  counts: readonly number[];
  /** A moon's mass, as a share of its planet's. */
  share: Range;
  /** How far out the first one is, in Roche limits. */
  first: Range;
}

const SMALL_WORLD: Brood = {
  counts: [0, 0, 0, 1, 1, 2],
  share: { min: 0.002, max: 0.015 },
  first: { min: 4, max: 16 },
};

const BROODS: Record<Stuff, Brood> = {
  rock: SMALL_WORLD,
  ice: SMALL_WORLD,
  "ice-giant": { counts: [1, 1, 2], share: { min: 2e-4, max: 2e-3 }, first: { min: 2.5, max: 6 } },
  "gas-giant": {
    counts: [1, 2, 2, 3, 3, 4],
    share: { min: 4e-5, max: 6e-4 },
    first: { min: 2.5, max: 5 },
  },
};

const SPACING = { min: 1.6, max: 2.3 };
const MOST_ECCENTRIC = 0.04;
/** Beyond about half of its planet's Hill radius a moon wanders off. These keep well within. */
const HILL_SHARE = 0.3;
const NEAREST_ROCHE_LIMITS = 1.5;

export interface Orbiter {
  globe: Globe;
  orbit: Orbit;
}

interface Wishes {
  stuff: Stuff;
  /** There are at least this many, if they fit. */
  fewest: number;
  /** The innermost, if it has been chosen already. */
  first: Globe | undefined;
}

/** Outward from the planet, for as long as there is room. */
export function rollMoons(dice: Dice, planet: Orbiter, star: Star, wishes: Wishes): Orbiter[] {
  const { massEarth, stuff } = planet.globe;
  const { counts, share, first } = BROODS[stuff];
  const periapsisAu = planet.orbit.semiMajorAxisAu * (1 - planet.orbit.eccentricity);
  const furthestAu = HILL_SHARE * hillRadius(periapsisAu, massEarth, star.massSolar);
  const masses = { min: share.min * massEarth, max: share.max * massEarth };

  const count = Math.max(wishes.fewest, dice.pick(counts));
  const moons: Orbiter[] = [];
  while (moons.length < count) {
    const last = moons.at(-1);
    const globe = (last ? undefined : wishes.first) ?? rollGlobe(dice, wishes.stuff, masses);
    const rocheAu = rocheLimitKm(planet.globe, globe) / KM_PER_AU;
    const distanceAu = last
      ? last.orbit.semiMajorAxisAu * evenly(dice, SPACING)
      : Math.min(rocheAu * evenly(dice, first), furthestAu / SPACING.min);
    if (distanceAu > furthestAu || distanceAu < rocheAu * NEAREST_ROCHE_LIMITS) break;
    const eccentricity = dice.between(0, MOST_ECCENTRIC);
    const orbit = rollOrbit(dice, distanceAu, eccentricity, massEarth / EARTHS_PER_SUN);
    moons.push({ globe, orbit });
  }
  return moons;
}
