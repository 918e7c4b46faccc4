/** Going to places in a city, from its streets or from indoors. */
import { LANDMARKS } from "../../content/town/buildings.ts";
import type { Point } from "../../core/geometry.ts";
import { namesOf } from "../../core/tables.ts";
import type { Building } from "../../world/town/types.ts";
import { type Destination, nearestFirst, reachable, type Trip } from "../turns/trip.ts";
import type { Voyage } from "../voyage/voyage.ts";
import { routesOf, walkTo } from "../walk/trips.ts";
import type { TownCommand, TownEvent } from "./events.ts";
import { walkOf } from "./play.ts";
import { isShop, unfoundShops } from "./shops.ts";
import { type Visit, visitOf } from "./visit.ts";

type TownTrip = Trip<TownCommand, TownEvent>;

/** `at` is a cell of the streets. */
export type TownGoal = { at: Point } & (
  | { kind: "ship" | "gate" }
  | { kind: "landmark"; building: Building }
);

/** Distances are along the streets, from door to door. Of shops of a kind, the nearest is first. */
export function destinationsInTown(visit: Visit): Destination<TownGoal>[] {
  const { town, interior } = visit;
  const unfound = unfoundShops(visit);
  const landmarks = namesOf(LANDMARKS).map((kind) =>
    town.buildings
      .filter((building) => building.kind === kind && !unfound.includes(building))
      .map((building): TownGoal => ({ kind: "landmark", at: building.door, building })),
  );
  const gates = town.gates.map((at): TownGoal => ({ kind: "gate", at }));
  const groups: TownGoal[][] = [[{ kind: "ship", at: town.airlock }], ...landmarks, gates];
  const you = { ...visit.you, ...interior?.building.doorstep };
  const routes = routesOf(walkOf({ ...visit, interior: undefined, you }), town.map);
  const stepsTo = (goal: TownGoal) => (isInside(visit, goal) ? 0 : routes.stepsTo(goal.at));
  return groups.flatMap((goals) => nearestFirst(reachable(goals, stepsTo)));
}

/** Ends aboard your ship, in a gateway, inside a landmark, or at a shop's counter. */
export function* goInTown(voyage: Voyage, goal: TownGoal): TownTrip {
  if (!isInside(visitOf(voyage), goal)) {
    if (visitOf(voyage).interior) yield { type: "leave" };
    const halt = yield* goToCell(visitOf(voyage), goal.at);
    if (goal.kind !== "landmark" || halt.reason !== "arrived") return halt;
  }
  const visit = visitOf(voyage);
  if (!visit.interior || !isShop(visit.interior.building)) return { reason: "arrived" };
  return yield* walkIn(visit, visit.interior.counter);
}

/** The cell is one of the map that you are on. */
export function goToCell(visit: Visit, cell: Point): TownTrip {
  return walkIn(visit, [cell]);
}

function walkIn(visit: Visit, goals: readonly Point[]): TownTrip {
  const { map } = visit.interior ?? visit.town;
  return walkTo<TownEvent>(walkOf(visit), map, goals, ({ type }) => type === "reachedCounter");
}

function isInside({ interior }: Visit, goal: TownGoal): boolean {
  return goal.kind === "landmark" && goal.building.id === interior?.building.id;
}
