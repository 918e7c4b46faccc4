/** A city as ground to walk on: what stands in the way, and what leads elsewhere. */

import { LANDMARKS } from "../../content/town/buildings.ts";
import { type Point, samePoint } from "../../core/geometry.ts";
import { isNameIn } from "../../core/tables.ts";
import { buildingAt } from "../../world/town/streets.ts";
import type { Building, Town } from "../../world/town/types.ts";
import type { Ground } from "../turns/running.ts";
import type { Walk } from "../walk/walk.ts";
import { type Street, streetRunner } from "./running.ts";
import { fixturesOf, residentsOf, tileIn, type Visit } from "./visit.ts";

/** The visit as somewhere to walk and put things down. */
export function walkOf(visit: Visit): Walk {
  const { you, floor, gear } = visit;
  const street = streetOf(visit);
  const runner = visit.interior ? undefined : streetRunner(street);
  return { you, place: floor, gear, groundAt: street.groundAt, runner };
}

function streetOf(visit: Visit): Street {
  const { town } = visit;
  const isOccupied = occupancyOf(visit);
  return {
    groundAt: (cell) => groundAt(visit, cell, isOccupied),
    isSomeoneAt: isOccupied,
    isNotable(cell) {
      const building = doorAt(town, cell);
      return building ? isNameIn(LANDMARKS, building.kind) : samePoint(cell, town.airlock);
    },
  };
}

function groundAt(visit: Visit, cell: Point, isOccupied: Street["isSomeoneAt"]): Ground {
  const { ground } = tileIn(visit, cell);
  if (ground === "wall") return ground;
  if (isExit(visit, cell, ground)) return "exit";
  return isOccupied(cell) ? "obstacle" : ground;
}

/** Whether a resident or a fixture is in a cell. A route asks about every cell of the city. */
function occupancyOf(visit: Visit): Street["isSomeoneAt"] {
  const { width } = (visit.interior ?? visit.town).map;
  const standing = [...residentsOf(visit), ...fixturesOf(visit)];
  const taken = new Set(standing.map(({ x, y }) => y * width + x));
  return ({ x, y }) => x >= 0 && x < width && taken.has(y * width + x);
}

function isExit({ town, interior }: Visit, cell: Point, ground: Ground): boolean {
  if (interior) return samePoint(cell, interior.entrance);
  return samePoint(cell, town.airlock) || (ground === "door" && doorAt(town, cell) !== undefined);
}

export function doorAt(town: Town, cell: Point): Building | undefined {
  const building = buildingAt(town, cell);
  return building && samePoint(building.door, cell) ? building : undefined;
}
