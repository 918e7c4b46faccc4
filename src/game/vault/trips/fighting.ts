import { type Point, plus, samePoint } from "../../../core/geometry.ts";
import { sumOf } from "../../../core/numbers.ts";
import { ARRIVED, byView, INTERRUPTED, NO_WAY } from "../../turns/trip.ts";
import type { VaultEvent } from "../events.ts";
import { hasNewcomer, type Looking, mayStumbleOnTrap, type VaultTrip } from "./walking.ts";

/** A careful fight stops at this share of full health, or when two bad rounds could end it. */
const LOW_HEALTH = 1 / 3;
const BAD_ROUNDS = 2;
/** Where neither side can hurt the other, this ends it. */
const MOST_ROUNDS = 100;

const ROUTINE: readonly VaultEvent["type"][] = [
  "struck",
  "attacked",
  "wounded",
  "hurt",
  "absorbed",
  "heard",
];

/**
 * Strikes at the creature one step away until it is dead or gone, or anything happens but blows.
 * Unless it is `toTheDeath`, it also stops when your health runs low.
 */
export function fight(look: Looking, step: Point, toTheDeath = false): VaultTrip {
  return byView(look, (lookOnce) => fighting(lookOnce, step, toTheDeath));
}

function* fighting(look: Looking, step: Point, toTheDeath: boolean): VaultTrip {
  const at = plus(look().hero, step);
  const foeId = () => look().creatures.find((creature) => samePoint(creature, at))?.id;
  const foe = foeId();
  if (foe === undefined) return NO_WAY;
  let worst = 0;
  for (let round = 0; round < MOST_ROUNDS && foeId() === foe; round++) {
    const before = look();
    if (mayStumbleOnTrap(before)) return { reason: "hazard" };
    const events = yield { type: "step", step };
    const view = look();
    if (view.ending || hasNewcomer(before, view)) return INTERRUPTED;
    if (foeId() !== foe) break;
    if (!events.every(({ type }) => ROUTINE.includes(type))) return INTERRUPTED;
    const damage = sumOf(events, (event) => (event.type === "hurt" ? event.damage : 0));
    worst = Math.max(worst, damage);
    const { health, fullHealth } = view.hero;
    const isLow = health <= Math.max(fullHealth * LOW_HEALTH, worst * BAD_ROUNDS);
    if (isLow && !toTheDeath) return INTERRUPTED;
  }
  return ARRIVED;
}
