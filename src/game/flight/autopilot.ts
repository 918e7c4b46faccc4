/** Where the autopilot can take you, and how. It remembers nothing from one tick to the next. */
import { byDistanceFrom, distanceBetween, type Point } from "../../core/geometry.ts";
import { movedToward } from "../../core/vectors.ts";
import type { Hulk, Locale } from "../../world/space/locale.ts";
import type { Place } from "../../world/space/types.ts";
import { type Controls, HANDS_OFF } from "./controls.ts";
import { LASER_RANGE } from "./laser.ts";
import type { Sortie } from "./play.ts";
import { hasRoom } from "./scoop.ts";
import { type Craft, type Flight, isAtRest, type Nugget, type Rock } from "./state.ts";
import { bearingOf, controlsToward } from "./steering.ts";

/** `reach` is how near to `at` the craft is brought. */
export type Destination = { reach: number } & (
  | { type: "port"; at: Point; place: Place }
  | { type: "wreck"; at: Hulk }
  | { type: "rock"; at: Rock }
  | { type: "ore"; at: Nugget }
  | { type: "point"; at: Point }
);

/** From the edge of a world or station, or the middle of the rest: each well within working range. */
const STAND_OFF = { world: 2, station: 8, wreck: 13, rock: LASER_RANGE / 2, ore: 10, point: 2 };
/** How nearly the nose must be on a rock, in radians. */
const ON_TARGET = 0.02;

/** The world or station, then the wrecks, the rocks and the loose ore, each from the nearest. */
export function everyDestination({ craft, rocks, nuggets }: Flight, locale: Locale): Destination[] {
  const nearestFirst = <T extends Point>(things: readonly T[]) =>
    things.toSorted(byDistanceFrom(craft));
  const { wreck, rock, ore } = STAND_OFF;
  return [
    ...portOf(locale),
    ...nearestFirst(locale.wrecks).map((at): Destination => ({ type: "wreck", at, reach: wreck })),
    ...nearestFirst(rocks).map((at): Destination => ({ type: "rock", at, reach: rock })),
    ...nearestFirst(nuggets).map((at): Destination => ({ type: "ore", at, reach: ore })),
  ];
}

/** Those worth listing: of the rocks and the loose ore, only the nearest. */
export function destinationsFrom(flight: Flight, locale: Locale): Destination[] {
  return everyDestination(flight, locale).filter(
    ({ type }, index, all) => type === "wreck" || type !== all[index - 1]?.type,
  );
}

/** Empty space, as near to `point` as the craft can go without being turned back. */
export function openSpaceAt(point: Point, { radius }: Locale): Destination {
  const at = movedToward({ x: 0, y: 0 }, point, radius - STAND_OFF.point);
  return { type: "point", at, reach: STAND_OFF.point };
}

/** Where to go next, on arriving: loose ore is gathered until it is all in, or the hold is full. */
export function onwardFrom(
  { type }: Destination,
  { flight, ship }: Sortie,
  locale: Locale,
): Destination | undefined {
  if (type !== "ore" || !hasRoom(ship)) return undefined;
  return everyDestination(flight, locale).find((next) => next.type === "ore");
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
