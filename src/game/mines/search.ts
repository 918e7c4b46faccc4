import type { Point, Size } from "../../core/geometry.ts";
import { inBounds } from "../../core/geometry.ts";
import { cellNumber } from "./packing.ts";

export interface Search {
  ways: readonly Point[];
  /** Whether a step may be taken on the way to a goal, or on to one. */
  canStep: (from: Point, to: Point) => boolean;
  /** 0 for a cell that is no goal. Of the nearest goals, the one worth most is chosen. */
  worthOf: (cell: Point) => number;
  limit?: number;
}

interface Trail extends Point {
  before?: Trail;
}

/**
 * The cells of a shortest way to the nearest goal, ending with it; none if there is no way. The
 * search is breadth-first and stops at the goal, so its cost doesn't grow with the map.
 */
export function wayToNearest(map: Size, from: Point, search: Search): Point[] {
  const reached = new Set([cellNumber(map, from)]);
  let ring: Trail[] = [{ x: from.x, y: from.y }];
  for (let steps = 0; steps < (search.limit ?? Infinity) && ring.length > 0; steps++) {
    ring = ring.flatMap((trail) => onwardFrom(map, trail, search, reached));
    let goal: Trail | undefined;
    let most = 0;
    for (const trail of ring) {
      const worth = search.worthOf(trail);
      if (worth > most) [goal, most] = [trail, worth];
    }
    if (goal) return cellsAlong(goal);
  }
  return [];
}

function onwardFrom(map: Size, before: Trail, search: Search, reached: Set<number>): Trail[] {
  const onward: Trail[] = [];
  for (const way of search.ways) {
    const next = { x: before.x + way.x, y: before.y + way.y, before };
    const number = cellNumber(map, next);
    if (!inBounds(map, next.x, next.y) || reached.has(number)) continue;
    if (!search.canStep(before, next)) continue;
    reached.add(number);
    onward.push(next);
  }
  return onward;
}

function cellsAlong(end: Trail): Point[] {
  const cells: Point[] = [];
  for (let trail = end; trail.before; trail = trail.before) cells.push({ x: trail.x, y: trail.y });
  return cells.reverse();
}

export function stepFrom(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}
