/** Flying to a point by the ordinary controls. */
import { distanceBetween, type Point } from "../../core/geometry.ts";
import { clamp } from "../../core/numbers.ts";
import { angleOf, minus, turnBetween } from "../../core/vectors.ts";
import { type Controls, HANDS_OFF } from "./controls.ts";
import { TOP_SPEED, TURN_RATE } from "./motion.ts";
import type { Craft } from "./state.ts";

/** How far off its mark the nose may be, in radians, before it is better to slow down and turn. */
const OFF_COURSE = 0.8;
/** The share of what is left of a turn that is made each tick, so that it ends softly. */
const TURN_EASING = 0.3;
/** An approach sheds this much speed a second, down to `last`, which the brake takes off. */
const APPROACH = { slowing: 30, last: 5 };

/** The turn, in radians, that would point the craft at a point. */
export function bearingOf(craft: Craft, point: Point): number {
  return turnBetween(craft.heading, angleOf(minus(point, craft)));
}

/** The controls that, tick by tick, bring a craft to rest within `reach` of a point, facing it. */
export function controlsToward(craft: Craft, point: Point, reach: number): Controls {
  const bearing = bearingOf(craft, point);
  const turn = clamp((bearing * TURN_EASING) / TURN_RATE, -1, 1);
  const gap = distanceBetween(craft, point) - reach;
  if (gap <= 0 || Math.abs(bearing) > OFF_COURSE) return { ...HANDS_OFF, turn, isBraking: true };
  const speed = Math.sqrt(APPROACH.last * APPROACH.last + 2 * APPROACH.slowing * gap);
  return { ...HANDS_OFF, turn, thrust: Math.min(1, speed / TOP_SPEED) };
}
