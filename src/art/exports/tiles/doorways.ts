import { DIRECTIONS, type Point, plus, stepsBetween } from "../../../core/geometry.ts";
import { everyCell } from "../patches.ts";
import { type Floorplan, isDoor } from "./board.ts";

/** A row of door cells, side by side. */
export interface Doorway {
  first: Point;
  length: number;
  /** Whether it runs from west to east, and so is passed from north to south. */
  isAcross: boolean;
  /** How many of its two ends meet a wall. */
  jambs: number;
}

/** The doorway that a door is part of: it lies from wall to wall, by the shorter way. */
export function doorwayAt(plan: Floorplan, cell: Point): Doorway {
  return better(runThrough(plan, cell, DIRECTIONS.east), runThrough(plan, cell, DIRECTIONS.south));
}

function better(across: Doorway, down: Doorway): Doorway {
  if (across.jambs !== down.jambs) return across.jambs > down.jambs ? across : down;
  return across.length <= down.length ? across : down;
}

export function doorwaysOf(plan: Floorplan): Doorway[] {
  const doorways = new Set<Doorway>();
  // Each run is measured once, from its first cell, however many doors a layout has in a row.
  const downs: (Doorway | undefined)[] = [];
  let across: Doorway | undefined;
  for (const cell of everyCell(plan)) {
    if (cell.x === 0) across = undefined;
    if (isDoor(plan.terrainAt(cell).barrier)) {
      const down = downs[cell.x] ?? runThrough(plan, cell, DIRECTIONS.south);
      across ??= runThrough(plan, cell, DIRECTIONS.east);
      downs[cell.x] = down;
      doorways.add(better(across, down));
    } else {
      across = undefined;
      downs[cell.x] = undefined;
    }
  }
  return [...doorways];
}

function runThrough(plan: Floorplan, cell: Point, way: Point): Doorway {
  const before = firstBeyond(plan, cell, { x: -way.x, y: -way.y });
  const after = firstBeyond(plan, cell, way);
  return {
    first: plus(before, way),
    length: stepsBetween(before, after) - 1,
    isAcross: way.x !== 0,
    jambs: [before, after].filter((end) => plan.terrainAt(end).barrier === "wall").length,
  };
}

function firstBeyond(plan: Floorplan, cell: Point, way: Point): Point {
  let at = cell;
  while (isDoor(plan.terrainAt(at).barrier)) at = plus(at, way);
  return at;
}
