import { TERRAIN } from "../../../content/vault/terrain.ts";
import type { Dice } from "../../../core/dice.ts";
import {
  type Box,
  cellsOf,
  contains,
  distanceBetween,
  type Point,
  type Size,
} from "../../../core/geometry.ts";
import { leastBy } from "../../../core/numbers.ts";
import type { Plan } from "../layouts/layout.ts";
import type { Room } from "../types.ts";

const FOOTING: readonly string[] = [TERRAIN.floor, TERRAIN.passage];
/** A tract is no larger, so that there are about as many as a level might have rooms. */
const TRACT: Size = { width: 20, height: 14 };

/** A part of a level that is stocked as one: a room, or a tract of a level that has none. */
export interface Area {
  room: Room | null;
  /** Those that nothing has taken yet. */
  free: Point[];
}

export function areasOf({ rows, rooms }: Plan, size: Size): Area[] {
  const hasFooting = ({ x, y }: Point) => FOOTING.includes(rows[y]?.[x] ?? TERRAIN.rock);
  const footingIn = (box: Box) => cellsOf(box).filter(hasFooting);
  if (rooms.length === 0) {
    return tractsOf(size).map((tract) => ({ room: null, free: footingIn(tract) }));
  }
  // Rooms may share a wall, and a gap in it belongs to the first of them.
  const ownerOf = (cell: Point) => rooms.find((room) => contains(room, cell));
  return rooms.map((room) => ({
    room,
    free: footingIn(room).filter((cell) => ownerOf(cell) === room),
  }));
}

function tractsOf({ width, height }: Size): Box[] {
  const across = Math.ceil(width / Math.ceil(width / TRACT.width));
  const down = Math.ceil(height / Math.ceil(height / TRACT.height));
  const grid = { x: 0, y: 0, width: Math.ceil(width / across), height: Math.ceil(height / down) };
  return cellsOf(grid).map(({ x, y }) => ({
    x: x * across,
    y: y * down,
    width: across,
    height: down,
  }));
}

/** Takes the free cell that is nearest to a spot. */
export function takeNearest(areas: Area[], to: Point): Point | undefined {
  const cells = areas.flatMap(({ free }) => free);
  if (cells.length === 0) return undefined;
  const spot = leastBy(cells, (cell) => distanceBetween(cell, to));
  keepClear(areas, (cell) => cell === spot);
  return spot;
}

/** Nothing more is put on these cells. */
export function keepClear(areas: Area[], isKept: (cell: Point) => boolean): void {
  for (const area of areas) area.free = area.free.filter((cell) => !isKept(cell));
}

/** Takes a free cell: each area with one is as likely as another, whatever its size. */
export function takeSpot(
  areas: Area[],
  dice: Dice,
  accepts: (cell: Point) => boolean = () => true,
): Point | undefined {
  const area = dice.pickIfAny(areas.filter(({ free }) => free.some(accepts)));
  if (!area) return undefined;
  const { free } = area;
  const spot = dice.pick(free.filter(accepts));
  free.splice(free.indexOf(spot), 1);
  return spot;
}
