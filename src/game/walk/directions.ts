import { EIGHT_WAYS, type Point, plus, type Size } from "../../core/geometry.ts";
import { canStep, DistanceMap } from "../../core/paths.ts";
import { isPassable, type Walk } from "./walk.ts";

/**
 * The cells of a shortest way from where you stand, ending with `goal`, which may be something to
 * bump. It is empty if there is no way.
 */
export function wayTo(goal: Point, map: Size, walk: Pick<Walk, "you" | "groundAt">): Point[] {
  const isOpen = (x: number, y: number) =>
    (x === goal.x && y === goal.y) || isPassable(walk.groundAt({ x, y }));
  const steps = new DistanceMap(map, goal, { ways: EIGHT_WAYS, isOpen });
  const cells: Point[] = [];
  for (;;) {
    const from = cells.at(-1) ?? walk.you;
    const isNearer = (way: Point) => steps.at(plus(from, way)) < steps.at(from);
    const way = EIGHT_WAYS.find((each) => isNearer(each) && canStep(from, each, isOpen));
    if (!way) return cells;
    cells.push(plus(from, way));
  }
}
