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
  return better(runThrough(grid, cell, DIRECTIONS.east), runThrough(grid, cell, DIRECTIONS.south));
}

function better(across: Doorway, down: Doorway): Doorway {
  if (across.jambs !== down.jambs) return across.jambs > down.jambs ? across : down;
  return across.length <= down.length ? across : down;
}

export function doorwaysOf(grid: Grid): Doorway[] {
  const doorways = new Set<Doorway>();
  // Each run is measured once, from its first cell, however many doors a layout has in a row.
  const downs: (Doorway | undefined)[] = [];
  let across: Doorway | undefined;
  for (const cell of everyCell(grid)) {
    if (cell.x === 0) across = undefined;
    if (isDoor(grid.terrainAt(cell).barrier)) {
      const down = downs[cell.x] ?? runThrough(grid, cell, DIRECTIONS.south);
      across ??= runThrough(grid, cell, DIRECTIONS.east);
      downs[cell.x] = down;
      doorways.add(better(across, down));
    } else {
      across = undefined;
      downs[cell.x] = undefined;
    }
  }
  return [...doorways];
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
