/** Running in the streets, which are too ragged and cluttered for the rule that suits corridors. */
import { type Point, plus } from "../../core/geometry.ts";
import { minus, times } from "../../core/vectors.ts";
import { type Ground, sidesOf } from "../turns/running.ts";
import { isPassable, type Runner } from "../walk/walk.ts";

export interface Street {
  groundAt(cell: Point): Ground;
  isSomeoneAt(cell: Point): boolean;
  /** Whether a cell is a door that is worth crossing the street for. */
  isNotable(cell: Point): boolean;
}

/** How far a gap must go back to be a turning, and not a kink in the frontage. */
const TURNING_DEPTH = 4;
/** How far to one side a notable door ends a run. */
const STREET_WIDTH = 8;

/**
 * A run swerves round lamps and corners, so that it follows a street that slants. It ends at a
 * turning, beside a door, across from a notable one, or short of someone.
 */
export function streetRunner(street: Street): Runner {
  return {
    stepFrom: (at, way) => stepFrom(street, at, way),
    endsAt: (at, way) =>
      !stepFrom(street, at, way) ||
      sidesOf(way).some((side) => hasDoor(street, at, side) || hasTurning(street, at, way, side)),
  };
}

function stepFrom({ groundAt, isSomeoneAt }: Street, at: Point, way: Point): Point | undefined {
  const isOpen = (cell: Point) => isPassable(groundAt(cell));
  const ahead = plus(at, way);
  if (isOpen(ahead)) return way;
  if (groundAt(ahead) === "exit" || isSomeoneAt(ahead)) return undefined;
  const side = sidesOf(way).find((each) =>
    [at, ahead, plus(ahead, way)].every((cell) => isOpen(plus(cell, each))),
  );
  return side && plus(way, side);
}

function hasDoor({ groundAt, isNotable }: Street, at: Point, side: Point): boolean {
  const cells = cellsFrom(at, side, STREET_WIDTH);
  const end = cells.find((cell) => !isPassable(groundAt(cell)));
  if (!end || groundAt(end) !== "exit") return false;
  return end === cells[0] || isNotable(end);
}

function hasTurning({ groundAt }: Street, at: Point, way: Point, side: Point): boolean {
  const passed = minus(plus(at, side), way);
  const isDeep = cellsFrom(at, side, TURNING_DEPTH).every((cell) => isPassable(groundAt(cell)));
  return groundAt(passed) === "wall" && isDeep;
}

function cellsFrom(start: Point, way: Point, count: number): Point[] {
  return Array.from({ length: count }, (_, index) => plus(start, times(way, index + 1)));
}
