/** Arcade flight: nothing pulls on the craft, and under thrust it soon goes the way it points. */
import { RADIANS_PER_DEGREE } from "../../core/maths.ts";
import { clamp } from "../../core/numbers.ts";
import {
  angleOf,
  dot,
  lengthOf,
  movedToward,
  polar,
  times,
  turnBetween,
} from "../../core/vectors.ts";
import type { Controls, FlightEvent } from "./controls.ts";
import { type Craft, coast, TICK_SECONDS } from "./state.ts";

export const TOP_SPEED = 45;
/** In radians a tick, at full lock. */
export const TURN_RATE = 7 * RADIANS_PER_DEGREE;
/** In units a second, each second. */
const BRAKING = 70;
const ACCELERATION = 38;
/** How hard thrust works against sliding sideways. */
const GRIP = 60;

/** Past the edge the craft is swung round, and it never gets further than `overrun`. */
const EDGE = { swing: 5 * RADIANS_PER_DEGREE, overrun: 30 };

/** Flies the craft for one tick, in a map of some radius. */
export function steer(craft: Craft, controls: Controls, radius: number): FlightEvent[] {
  if (controls.turn !== 0) turn(craft, clamp(controls.turn, -1, 1) * TURN_RATE);
  if (controls.isBraking) {
    craft.velocity = movedToward(craft.velocity, { x: 0, y: 0 }, BRAKING * TICK_SECONDS);
  } else if (controls.thrust > 0) thrust(craft, Math.min(1, controls.thrust) * TOP_SPEED);

  const wasInside = lengthOf(craft) <= radius;
  coast(craft);
  if (lengthOf(craft) <= radius) return [];
  turnBack(craft, radius + EDGE.overrun);
  return wasInside ? [{ type: "turnedBack" }] : [];
}

function turn(craft: Craft, angle: number): void {
  craft.heading = turnBetween(0, craft.heading + angle);
}

function thrust(craft: Craft, speed: number): void {
  const ahead = polar(craft.heading);
  const abeam = { x: -ahead.y, y: ahead.x };
  const forward = dot(craft.velocity, ahead);
  const sideways = dot(craft.velocity, abeam);
  const push = (forward < 0 ? BRAKING : ACCELERATION) * TICK_SECONDS;
  const grip = GRIP * TICK_SECONDS;
  const along = forward + clamp(speed - forward, -push, push);
  const across = sideways - clamp(sideways, -grip, grip);
  const velocity = { x: ahead.x * along + abeam.x * across, y: ahead.y * along + abeam.y * across };
  craft.velocity = movedToward({ x: 0, y: 0 }, velocity, TOP_SPEED);
}

function turnBack(craft: Craft, limit: number): void {
  const home = angleOf(times(craft, -1));
  const swingFrom = (angle: number) => clamp(turnBetween(angle, home), -EDGE.swing, EDGE.swing);
  const speed = lengthOf(craft.velocity);
  if (speed > 0) {
    const course = angleOf(craft.velocity);
    craft.velocity = polar(course + swingFrom(course), speed);
    turn(craft, swingFrom(craft.heading));
  }
  Object.assign(craft, movedToward({ x: 0, y: 0 }, craft, limit));
}
