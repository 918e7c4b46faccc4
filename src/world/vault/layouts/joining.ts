/** Makes one whole of a floor that rock or lava has parted. */
import { CellSet } from "../../../core/cell-set.ts";
import type { Dice } from "../../../core/dice.ts";
import { cellsBeside, contains, FOUR_WAYS, type Point } from "../../../core/geometry.ts";
import { regionsOf } from "../../../core/regions.ts";
import type { Draft } from "./draft.ts";

/** A pocket of fewer cells isn't worth a tunnel or a bridge. */
const SMALLEST_POCKET = 8;

/** Joins each stretch of floor to the largest by a shortest way, and fills in the tiny ones. */
export function joinFloors(draft: Draft, dice: Dice): void {
  const isFloor = (x: number, y: number) => draft.at({ x, y }) === "floor";
  const stretches = regionsOf(draft.size, draft.allOf("floor"), isFloor);
  const [largest = [], ...others] = stretches.sort((a, b) => b.length - a.length);
  const isTiny = (stretch: Point[]) => stretch.length < SMALLEST_POCKET;
  for (const pocket of others.filter(isTiny)) fillIn(draft, pocket);

  const joined = CellSet.of(draft.size, largest);
  for (const stretch of others.filter((each) => !isTiny(each))) {
    for (const cell of [...wayTo(joined, stretch, draft, dice), ...stretch]) {
      draft.put(cell, "floor");
      joined.add(cell.x, cell.y);
    }
  }
}

function fillIn(draft: Draft, pocket: Point[]): void {
  const isShore = pocket.flatMap(beside).some((cell) => draft.at(cell) === "lava");
  for (const cell of pocket) draft.put(cell, isShore ? "lava" : "rock");
}

interface Trail {
  cell: Point;
  before: Trail | null;
}

/** Breadth first, through anything. Steps are tried in any order, so that tunnels wander. */
function wayTo(goal: CellSet, from: Point[], draft: Draft, dice: Dice): Point[] {
  const seen = CellSet.of(draft.size, from);
  const queue = from.map((cell): Trail => ({ cell, before: null }));
  for (const trail of queue) {
    if (goal.has(trail.cell.x, trail.cell.y)) return cellsAlong(trail);
    for (const cell of dice.shuffled(beside(trail.cell))) {
      if (seen.has(cell.x, cell.y) || !contains(draft.inside, cell)) continue;
      seen.add(cell.x, cell.y);
      queue.push({ cell, before: trail });
    }
  }
  return [];
}

function cellsAlong(last: Trail): Point[] {
  const cells: Point[] = [];
  for (let trail: Trail | null = last; trail; trail = trail.before) cells.push(trail.cell);
  return cells;
}

function beside(cell: Point): Point[] {
  return cellsBeside(cell, FOUR_WAYS);
}
