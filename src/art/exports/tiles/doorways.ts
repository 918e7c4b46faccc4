import { DIRECTIONS, type Point, plus, stepsBetween } from "../../../core/geometry.ts";
import type { Barrier, Board } from "./board.ts";
import { everyCell } from "./patches.ts";

type Grid = Pick<Board, "width" | "height" | "terrainAt">;

/** A row of door cells, side by side. */
export interface Doorway {
  first: Point;
  length: number;
  /** Whether it runs from west to east, and so is passed from north to south. */
  isAcross: boolean;
  /** How many of its two ends meet a wall. */
  jambs: number;
}

const isDoor = (barrier: Barrier) => barrier === "shut-door" || barrier === "open-door";

/** The doorway that a door is part of: it lies from wall to wall, by the shorter way. */
export function doorwayAt(grid: Grid, cell: Point): Doorway {
  const across = runThrough(grid, cell, DIRECTIONS.east);
  const down = runThrough(grid, cell, DIRECTIONS.south);
  if (across.jambs !== down.jambs) return across.jambs > down.jambs ? across : down;
  return across.length <= down.length ? across : down;
}

export function doorwaysOf(grid: Grid): Doorway[] {
  const doorways = new Map<string, Doorway>();
  for (const cell of everyCell(grid)) {
    if (!isDoor(grid.terrainAt(cell).barrier)) continue;
    const doorway = doorwayAt(grid, cell);
    doorways.set(JSON.stringify(doorway), doorway);
  }
  return [...doorways.values()];
}

function runThrough(grid: Grid, cell: Point, way: Point): Doorway {
  const before = firstBeyond(grid, cell, { x: -way.x, y: -way.y });
  const after = firstBeyond(grid, cell, way);
  return {
    first: plus(before, way),
    length: stepsBetween(before, after) - 1,
    isAcross: way.x !== 0,
    jambs: [before, after].filter((end) => grid.terrainAt(end).barrier === "wall").length,
  };
}

function firstBeyond(grid: Grid, cell: Point, way: Point): Point {
  let at = cell;
  while (isDoor(grid.terrainAt(at).barrier)) at = plus(at, way);
  return at;
}
