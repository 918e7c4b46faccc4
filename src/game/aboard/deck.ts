/** What is where aboard your own ship. It is the same for every captain. */
import { DART_FITTINGS, type DartFitting } from "../../content/dart/fittings.ts";
import { CABINS, type Cabin, DART_SIZE, PLAN, PLAN_ORIGIN } from "../../content/dart/plan.ts";
import { boundsOf, cellsOf, contains, type Point } from "../../core/geometry.ts";
import { namesOf } from "../../core/tables.ts";
import type { Ground } from "../turns/running.ts";

const BY_CODE = new Map(
  namesOf(DART_FITTINGS).map((fitting) => [DART_FITTINGS[fitting].code, fitting]),
);

export function fittingAt({ x, y }: Point): DartFitting {
  return BY_CODE.get(PLAN[y - PLAN_ORIGIN.y]?.[x - PLAN_ORIGIN.x] ?? "") ?? "outside";
}

/** Every cell within the hull, walls too, in reading order. */
export const DECK_CELLS: readonly Point[] = cellsOf(boundsOf(DART_SIZE)).filter(
  (cell) => fittingAt(cell) !== "outside",
);

export function cellsWith(fitting: DartFitting): Point[] {
  return DECK_CELLS.filter((cell) => fittingAt(cell) === fitting);
}

/** A doorway is in no cabin. */
export function cabinAt(cell: Point): Cabin | undefined {
  return namesOf(CABINS).find((cabin) => contains(CABINS[cabin].floor, cell));
}

export function groundAboard(cell: Point): Ground {
  const fitting = fittingAt(cell);
  if (fitting === "door" || fitting === "wall") return fitting;
  return DART_FITTINGS[fitting].walkable ? "open" : "obstacle";
}
