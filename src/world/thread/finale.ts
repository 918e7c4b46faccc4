/** The alignment that the Great Orrery foretells, solved from the real orbits. */
import type { People } from "../../content/peoples.ts";
import { isGround } from "../../content/terrains.ts";
import { Dice } from "../../core/dice.ts";
import { Recent } from "../../core/recent.ts";
import type { Seed } from "../../core/seed.ts";
import { type Alignment, alignmentsOf, type Gathering } from "../sky/alignments.ts";
import { STAR } from "../sky/types.ts";
import { companionsOf, roamersOf } from "../sky/vantages.ts";
import { galaxyOf } from "../space/galaxy.ts";
import { jumpsFrom } from "../space/jumps.ts";
import { systemOf } from "../space/system.ts";
import type { Place, StarSystem } from "../space/types.ts";
import { isNearFuel } from "./route.ts";
import { taleOf } from "./tale.ts";

/** Two worlds and the star, which comes last. */
export interface Finale extends Gathering {
  system: number;
}

export interface Foretelling extends Alignment {
  toleranceDeg: number;
}

/** A day that is missed comes round again within this many. */
export const LONGEST_GAP_DAYS = 120;

const TOLERANCES_DEG = [3, 5, 8];
/** A gathering is tried over `days`: it must never be long in coming, nor come so often as to be cheap. */
const TRIAL = { days: 720, longestGap: 90, leastMeanGap: 25 };
/** Quicker moons are a blur, and slow to solve; slower bodies keep you waiting. */
const PERIOD_DAYS = { min: 1.5, max: 90 };
const WIDENING_DEG = 2;
const WIDEST_DEG = 80;

const recent = new Recent<Finale>(8);

/** It is in the nearest system to the last piece, other than its own, that has such a sight. */
export function finaleOf(seed: Seed, home: People): Finale {
  return recent.get(`${seed}/${home}`, () => {
    const galaxy = galaxyOf(seed);
    const last = taleOf(seed, home).pieces.at(-1)?.system ?? 1;
    for (const n of [...jumpsFrom(galaxy, last).keys()].slice(1)) {
      const system = systemOf(seed, n);
      if (!isNearFuel(galaxy, system)) continue;
      const gatherings = Dice.at(seed, `thread/finale/${n}`).shuffled(gatheringsIn(system));
      const found = gatherings.find((gathering) => isDependable(system, gathering));
      if (found) return { ...found, system: n };
    }
    throw new Error(`universe ${seed} has no alignment for the Great Orrery`);
  });
}

/**
 * The first alignment from a day on. Three bodies never repeat exactly, so in a rare lean season the
 * tolerance is widened until one falls within `LONGEST_GAP_DAYS`.
 */
export function foretell(seed: Seed, finale: Finale, fromDay: number): Foretelling {
  const system = systemOf(seed, finale.system);
  const toDay = fromDay + LONGEST_GAP_DAYS;
  let { toleranceDeg } = finale;
  while (toleranceDeg < WIDEST_DEG) {
    const [next] = alignmentsOf(system, { ...finale, toleranceDeg }, fromDay, toDay);
    if (next) return { ...next, toleranceDeg };
    toleranceDeg += WIDENING_DEG;
  }
  throw new Error(`the worlds of ${system.name} never align`);
}

/** Seen from any world with ground: a companion, with another or with an inner planet. */
function gatheringsIn(system: StarSystem): Gathering[] {
  const grounds = system.places.filter(({ world }) => world && isGround(world.terrain));
  return grounds.flatMap((place) => {
    const isPaced = (body: Place) => {
      const { periodDays } = (body.id === place.parent ? place : body).orbit;
      return periodDays >= PERIOD_DAYS.min && periodDays <= PERIOD_DAYS.max;
    };
    const near = companionsOf(system, place).filter(isPaced);
    const all = [...near, ...roamersOf(system, place).filter(isPaced)];
    const pairs = near.flatMap((first, at) =>
      all.slice(at + 1).map((second) => [first.id, second.id]),
    );
    return pairs.flatMap((pair) =>
      TOLERANCES_DEG.map((toleranceDeg) => ({
        seenFrom: place.id,
        bodies: [...pair, STAR],
        toleranceDeg,
      })),
    );
  });
}

function isDependable(system: StarSystem, gathering: Gathering): boolean {
  let count = 0;
  for (let day = 0; day < TRIAL.days; ) {
    const found = alignmentsOf(system, gathering, day, day + TRIAL.longestGap);
    const last = found.at(-1);
    count += found.length;
    if (!last || count > TRIAL.days / TRIAL.leastMeanGap) return false;
    day = last.lastDay;
  }
  return true;
}
