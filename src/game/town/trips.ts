/** Going to places in a city, from its streets or from indoors. */

import { BUILDINGS, LANDMARKS } from "../../content/town/buildings.ts";
import { isAmong, type Point, pointOf, samePoint, stepsBetween } from "../../core/geometry.ts";
import { isNameIn, namesOf } from "../../core/tables.ts";
import { buildingAt } from "../../world/town/streets.ts";
import type { Building } from "../../world/town/types.ts";
import type { Routes } from "../turns/routes.ts";
import {
  ARRIVED,
  type Destination,
  NO_WAY,
  nearestFirst,
  reachable,
  type Trip,
} from "../turns/trip.ts";
import type { Voyage } from "../voyage/voyage.ts";
import { routesOf, walkTo } from "../walk/trips.ts";
import type { TownCommand, TownEvent } from "./events.ts";
import type { Fixture } from "./fixtures.ts";
import { walkOf } from "./ground.ts";
import { isShop, unfoundShops } from "./shops.ts";
import { residentAt, type Visit, visitOf } from "./visit.ts";

type TownTrip = Trip<TownCommand, TownEvent>;

/** How many times you set off again after a passer-by who has walked on. */
const MOST_CHASES = 6;
/** Within this many steps of its door, you have seen a palace or a temple. */
const SIGHTSEEING_STEPS = 4;

/** `at` is a cell of the streets, unless it is of a board in the building that you are in. */
export type TownGoal = { at: Point } & (
  | { kind: "ship" | "gate" | "street" }
  | { kind: "landmark"; building: Building }
  | { kind: "fixture"; fixture: Fixture }
);

/** Distances are along the streets, from door to door. Of shops of a kind, the nearest is first. */
export function destinationsInTown(
  visit: Visit,
  routes = streetRoutes(visit),
): Destination<TownGoal>[] {
  const { town } = visit;
  const unfound = unfoundShops(visit);
  const landmarks = namesOf(LANDMARKS).map((kind) =>
    town.buildings
      .filter((building) => building.kind === kind && !unfound.includes(building))
      .map((building): TownGoal => ({ kind: "landmark", at: building.door, building })),
  );
  const gates = town.gates.map((at): TownGoal => ({ kind: "gate", at }));
  const fixtures = [...visit.indoors.fixtures, ...visit.outdoors.fixtures].map((fixture) => [
    goalOf(fixture),
  ]);
  const groups: TownGoal[][] = [
    [{ kind: "ship", at: town.airlock }],
    ...landmarks,
    ...fixtures,
    gates,
  ];
  const stepsTo = (goal: TownGoal) => (isInside(visit, goal) ? 0 : routes.stepsTo(goal.at));
  return groups.flatMap((goals) => nearestFirst(reachable(goals, stepsTo)));
}

export function goalOf(fixture: Fixture): TownGoal {
  return { kind: "fixture", at: pointOf(fixture), fixture };
}

/** Ends aboard your ship, at a board or a trader, in a gateway, inside a landmark, or at a shop's counter. */
export function* goInTown(voyage: Voyage, goal: TownGoal): TownTrip {
  if (!isInside(visitOf(voyage), goal)) {
    if (visitOf(voyage).interior) yield { type: "leave" };
    const halt = yield* walkIn(visitOf(voyage), [goal.at]);
    if (goal.kind !== "landmark" || halt.reason !== "arrived") return halt;
  }
  const visit = visitOf(voyage);
  if (goal.kind === "fixture") return yield* walkIn(visit, [goal.at]);
  if (!visit.interior || !isShop(visit.interior.building)) return ARRIVED;
  return yield* walkIn(visit, visit.interior.counter);
}

/** The ways through the streets from where you are, or from the doorstep if you are indoors. */
export function streetRoutes(visit: Visit): Routes {
  const you = { ...visit.you, ...visit.interior?.building.doorstep };
  return routesOf(walkOf({ ...visit, interior: undefined, you }), visit.town.map);
}

/** The palaces and temples that you are standing before, or in. */
export function sightsHere({ town, interior, you }: Visit): Building[] {
  const here = interior?.building.doorstep ?? you;
  return town.buildings.filter(
    (building) => isSight(building) && stepsBetween(building.doorstep, here) <= SIGHTSEEING_STEPS,
  );
}

/** The way to the nearest shop not yet found, or else to the nearest sight not yet `seen`. */
export function nextToFind(
  visit: Visit,
  seen: ReadonlySet<number>,
): Destination<{ building: Building }> | undefined {
  const routes = streetRoutes(visit);
  const sights = visit.town.buildings.filter((each) => isSight(each) && !seen.has(each.id));
  return [unfoundShops(visit), sights].flatMap((buildings) => {
    const goals = buildings.map((building) => ({ building }));
    return nearestFirst(reachable(goals, ({ building }) => routes.stepsTo(building.doorstep)));
  })[0];
}

/** Makes for a building's doorstep, and stops as soon as any shop is found. */
export function* exploreTown(voyage: Voyage, building: Building | undefined): TownTrip {
  if (!building) return { reason: "explored" };
  if (visitOf(voyage).interior) yield { type: "leave" };
  const halt = yield* walkIn(visitOf(voyage), [building.doorstep], ({ type }) => type === "found");
  if (halt.reason !== "arrived") return halt;
  return { reason: "sight", name: BUILDINGS[building.kind].name };
}

/** What going to a cell makes for: a roof stands for its door, and a keeper for the counter. */
export function goalsAt(visit: Visit, cell: Point): readonly Point[] {
  const { town, interior } = visit;
  if (!interior) return [buildingAt(town, cell)?.door ?? cell];
  const isKeeper = residentAt(visit, cell)?.role === "keeper" && interior.counter.length > 0;
  const isTrade = isKeeper || isAmong(cell, interior.counter);
  return isTrade ? interior.counter : [cell];
}

/** The cell is one of the map that you are on. Whoever is in it is spoken to. */
export function goToCell(visit: Visit, cell: Point): TownTrip {
  const crowd = visit.interior ? [] : visit.stay.crowd;
  const person = crowd.find((passerBy) => samePoint(passerBy, cell));
  return person ? catchUp(visit, person) : walkIn(visit, goalsAt(visit, cell));
}

function* catchUp(visit: Visit, person: Point): TownTrip {
  const isBeside = () => stepsBetween(visit.you, person) <= 1;
  for (let chase = 0; chase < MOST_CHASES && !isBeside(); chase++) {
    const trip = walkIn(visit, [person]);
    let next = trip.next([]);
    while (!next.done && !isBeside()) next = trip.next(yield next.value);
  }
  if (!isBeside()) return NO_WAY;
  yield { type: "talk" };
  return ARRIVED;
}

function walkIn(
  visit: Visit,
  goals: readonly Point[],
  endsIt = ({ type }: TownEvent) => type === "reachedCounter",
): TownTrip {
  return walkTo(walkOf(visit), (visit.interior ?? visit.town).map, goals, endsIt);
}

function isSight(building: Building): boolean {
  return isNameIn(LANDMARKS, building.kind) && !isShop(building);
}

function isInside({ interior }: Visit, goal: TownGoal): boolean {
  if (goal.kind === "fixture")
    return goal.fixture.kind === "board" && goal.fixture.board === interior?.building.kind;
  return goal.kind === "landmark" && goal.building.id === interior?.building.id;
}
