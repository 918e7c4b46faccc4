import { type Point, plus } from "../../core/geometry.ts";
import { minus } from "../../core/vectors.ts";

/** What a runner needs to know of a cell. An exit is a door to another map: it is bumped, not stood in. */
export type Ground = "wall" | "door" | "exit" | "open" | "obstacle";

/**
 * Whether a run that has just stepped on to `at` should end there: in a doorway, beside a door or a
 * turning, or with the way ahead shut.
 */
export function endsRun(at: Point, step: Point, groundAt: (cell: Point) => Ground): boolean {
  if (groundAt(at) === "door" || groundAt(plus(at, step)) !== "open") return true;
  const before = minus(at, step);
  const hasLeftDoorway = groundAt(before) === "door";
  return sidesOf(step).some((side) => {
    const beside = groundAt(plus(at, side));
    const isTurning = beside === "open" && groundAt(plus(before, side)) === "wall";
    return beside === "door" || beside === "exit" || (isTurning && !hasLeftDoorway);
  });
}

/** The ways to a runner's left and right. One who runs diagonally looks to neither. */
export function sidesOf({ x, y }: Point): Point[] {
  if (x !== 0 && y !== 0) return [];
  return [
    { x: y, y: x },
    { x: -y, y: -x },
  ];
}
