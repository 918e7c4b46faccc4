/** Trips where nothing can hurt you, so that the way is found once and then followed. */
import { type Point, type Size, stepToward } from "../../core/geometry.ts";
import { Routes } from "../turns/routes.ts";
import type { Step, Trip } from "../turns/trip.ts";
import { ARRIVED, INTERRUPTED, NO_WAY } from "../turns/trip.ts";
import { isPassable, type Walk } from "./walk.ts";

export function routesOf({ you, groundAt }: Walk, map: Size): Routes {
  return new Routes(map, you, (x, y) => isPassable(groundAt({ x, y })));
}

/** Walks on to, or into, the nearest of some cells, unless an event `endsIt` sooner. */
export function* walkTo<Event>(
  walk: Walk,
  map: Size,
  goals: readonly Point[],
  endsIt: (event: Event) => boolean = () => false,
): Trip<Step, Event> {
  const way = routesOf(walk, map).wayToNearest(goals);
  if (!way) return NO_WAY;
  for (const cell of way) {
    const events = yield { type: "step", step: stepToward(walk.you, cell) };
    if (events.some(endsIt)) return INTERRUPTED;
  }
  return ARRIVED;
}
