/** Going to places aboard your own ship. */
import { DART_SIZE } from "../../content/dart/plan.ts";
import type { Point } from "../../core/geometry.ts";
import { type Destination, reachable, type Step, type Trip } from "../turns/trip.ts";
import { routesOf, walkTo } from "../walk/trips.ts";
import type { Walk } from "../walk/walk.ts";
import { cellsWith } from "./deck.ts";
import { type AboardEvent, STATIONS, type Station } from "./play.ts";

export function destinationsAboard(walk: Walk): Destination<{ station: Station; at: Point }>[] {
  const routes = routesOf(walk, DART_SIZE);
  const goals = STATIONS.flatMap((station) => {
    const at = routes.nearest(cellsWith(station));
    return at ? [{ station, at }] : [];
  });
  return reachable(goals, ({ at }) => routes.stepsTo(at));
}

/** Whatever is in the cell is walked into, and so used. */
export function goAboardTo(walk: Walk, cell: Point): Trip<Step, AboardEvent> {
  return walkTo(walk, DART_SIZE, [cell]);
}
