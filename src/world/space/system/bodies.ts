/** How big worlds are. */
import type { Dice, Range } from "../../../core/dice.ts";
import { pow } from "../../../core/maths.ts";
import { tableOf } from "../../../core/tables.ts";
import { type Body, EARTH_RADIUS_KM } from "../physics.ts";
import { byMagnitude } from "../rolls.ts";

/** The radius, in Earths, is `scale` times the mass to the power of `growth`. */
const STUFFS = tableOf<{ scale: number; growth: number }>()({
  rock: { scale: 1, growth: 0.28 },
  ice: { scale: 1.17, growth: 0.28 },
  "ice-giant": { scale: 1.48, growth: 0.35 },
  "gas-giant": { scale: 5.5, growth: 0.12 },
});

export type Stuff = keyof typeof STUFFS;

export interface Globe extends Body {
  stuff: Stuff;
}

export function rollGlobe(dice: Dice, stuff: Stuff, masses: Range): Globe {
  const massEarth = byMagnitude(dice, masses);
  const { scale, growth } = STUFFS[stuff];
  return { stuff, massEarth, radiusKm: EARTH_RADIUS_KM * scale * pow(massEarth, growth) };
}

export function isGiant({ stuff }: Globe): boolean {
  return stuff === "gas-giant" || stuff === "ice-giant";
}
