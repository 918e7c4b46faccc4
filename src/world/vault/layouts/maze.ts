import type { Dice } from "../../../core/dice.ts";
import {
  type Box,
  contains,
  FOUR_WAYS,
  type Point,
  plus,
  pointOf,
} from "../../../core/geometry.ts";
import type { Draft } from "./draft.ts";

/**
 * Fills a box of rock with passages, depth first, so that there is one way between any two cells.
 * They join every second cell of every second row, counting from the box's corner.
 */
export function digMaze(draft: Draft, box: Box, dice: Dice): void {
  const isUndug = (cell: Point) => contains(box, cell) && draft.at(cell) === "rock";
  const trail = [pointOf(box)];
  draft.put(box, "passage");
  for (let here = trail.pop(); here; here = trail.pop()) {
    const from = here;
    const ways = FOUR_WAYS.filter((way) => isUndug(plus(plus(from, way), way)));
    if (ways.length === 0) continue;
    const way = dice.pick(ways);
    const between = plus(from, way);
    const next = plus(between, way);
    draft.put(between, "passage");
    draft.put(next, "passage");
    trail.push(from, next);
  }
}
