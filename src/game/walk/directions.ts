import { shortestWay } from "../../core/a-star.ts";
import { type Point, pointOf, type Size } from "../../core/geometry.ts";
import { isPassable, type Walk } from "./walk.ts";

/**
 * The cells of a shortest way from where you stand, ending with `goal`, which may be something to
 * bump. It is empty if there is no way.
 */
export function wayTo(goal: Point, map: Size, walk: Pick<Walk, "you" | "groundAt">): Point[] {
  const isOpen = (x: number, y: number) => isPassable(walk.groundAt({ x, y }));
  // Sought from the far end, so that it sets off straight.
  const back = shortestWay(map, goal, walk.you, isOpen);
  return back ? [pointOf(goal), ...back].reverse().slice(1) : [];
}
