/** The orbits round a star, each a little under twice as wide as the last. */
import type { SystemPlan } from "../../../content/system-plans.ts";
import type { Dice } from "../../../core/dice.ts";
import { periodDays } from "../orbit.ts";
import { frostLineAu } from "../physics.ts";
import { evenly } from "../rolls.ts";
import type { Orbit, Star } from "../types.ts";

const WIDEST_AU = 45;
/** The share of the way to the next rung's ground that a rung keeps for itself. */
const ELBOW_ROOM = 0.72;

export interface Rung {
  role: "anchor" | "planet" | "belt";
  distanceAu: number;
  /** How far it may stray in or out, as a share of its distance, and never meet a neighbour. */
  room: number;
}

/** Outward from the star. The belt takes the first rung that is wholly past the frost line. */
export function buildLadder(dice: Dice, plan: SystemPlan, star: Star, anchorAu: number): Rung[] {
  const gap = () => evenly(dice, plan.spacing);
  const rungs: Rung[] = [];
  const firstGap = gap();

  let [distanceAu, outside] = [anchorAu / firstGap, firstGap];
  for (let left = dice.roll(plan.inner); left > 0; left--) {
    const inside = gap();
    rungs.unshift({ role: "planet", distanceAu, room: roomBetween(inside, outside) });
    [distanceAu, outside] = [distanceAu / inside, inside];
  }

  const outward = climb(anchorAu, firstGap, gap);
  rungs.push({ ...outward.next().value, role: "anchor" });
  let rung = outward.next().value;
  while (rung.distanceAu * (1 - rung.room) <= frostLineAu(star.luminositySolar)) {
    rungs.push(rung);
    rung = outward.next().value;
  }
  const outer = Array.from({ length: dice.roll(plan.outer) }, () => outward.next().value);
  return [
    ...rungs,
    { ...rung, role: "belt" },
    ...outer.filter((far) => far.distanceAu < WIDEST_AU),
  ];
}

function* climb(fromAu: number, gapBelow: number, gap: () => number): Generator<Rung, never> {
  let [distanceAu, inside] = [fromAu, gapBelow];
  for (;;) {
    const outside = gap();
    yield { role: "planet", distanceAu, room: roomBetween(inside, outside) };
    [distanceAu, inside] = [distanceAu * outside, outside];
  }
}

/** Neighbours' grounds meet at the geometric mean of their distances. */
function roomBetween(inside: number, outside: number): number {
  return ELBOW_ROOM * (1 - 1 / Math.sqrt(Math.min(inside, outside)));
}

/** An orbit of a given size and shape, pointing any way, with its body anywhere along it. */
export function rollOrbit(
  dice: Dice,
  semiMajorAxisAu: number,
  eccentricity: number,
  centralMassSolar: number,
): Orbit {
  return {
    semiMajorAxisAu,
    eccentricity,
    periodDays: periodDays(semiMajorAxisAu, centralMassSolar),
    periapsisDeg: dice.between(0, 360),
    meanAnomalyDeg: dice.between(0, 360),
  };
}
