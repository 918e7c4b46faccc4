/** Where the autopilot can take you, and how. It remembers nothing from one tick to the next. */
import { distanceBetween, type Point } from "../../core/geometry.ts";
import type { Hulk, Locale } from "../../world/space/locale.ts";
import type { Place } from "../../world/space/types.ts";
import { type Controls, HANDS_OFF } from "./controls.ts";
import { LASER_RANGE } from "./laser.ts";
import { type Craft, type Flight, isAtRest, type Rock } from "./state.ts";
import { bearingOf, controlsToward } from "./steering.ts";

/** `reach` is how near to `at` the craft is brought. */
export type Destination = { reach: number } & (
  | { type: "port"; at: Point; place: Place }
  | { type: "wreck"; at: Hulk }
  | { type: "rock"; at: Rock }
);

/** From the edge of a world or station, or the middle of the rest: each well within working range. */
const STAND_OFF = { world: 2, station: 8, wreck: 13, rock: LASER_RANGE / 2 };
/** How nearly the nose must be on a rock, in radians. */
const ON_TARGET = 0.02;

/** The world or station, the wrecks from the nearest, and the nearest rock. */
export function destinationsFrom({ craft, rocks }: Flight, locale: Locale): Destination[] {
  const nearestFirst = <T extends Point>(things: readonly T[]) =>
    things.toSorted((a, b) => distanceBetween(craft, a) - distanceBetween(craft, b));
  const found = portOf(locale);
  for (const at of nearestFirst(locale.wrecks)) {
    found.push({ type: "wreck", at, reach: STAND_OFF.wreck });
  }
  const [rock] = nearestFirst(rocks);
  if (rock) found.push({ type: "rock", at: rock, reach: STAND_OFF.rock });
  return found;
}

/** The controls for the next tick, or nothing once the craft is there and at rest. */
export function autopilot(craft: Craft, { type, at, reach }: Destination): Controls | undefined {
  const distance = distanceBetween(craft, at);
  // From the very middle of a rock, there is no way to face it.
  if (type === "rock" && distance === 0) return { ...HANDS_OFF, thrust: 1 };
  const isAimed = type !== "rock" || (isAtRest(at) && Math.abs(bearingOf(craft, at)) <= ON_TARGET);
  if (distance <= reach && isAtRest(craft) && isAimed) return undefined;
  return controlsToward(craft, at, reach);
}

function portOf({ place, portRadius }: Locale): Destination[] {
  if (place.type === "belt") return [];
  const reach = portRadius + STAND_OFF[place.type === "station" ? "station" : "world"];
  return [{ type: "port", at: { x: 0, y: 0 }, place, reach }];
}
