/** A dungeon's tiles become blocks of cells, twice as many across as down, so that squares stay square. */
import { DOOR, POINT, WALL } from "../../content/dungeons.ts";
import type { Dice } from "../../core/dice.ts";
import { type Box, cellsOf, middleCellOf, type Point, type Size } from "../../core/geometry.ts";
import { tilesOf } from "../dungeon/layout.ts";
import type { Dungeon } from "../dungeon/types.ts";
import { Dig } from "./dig.ts";

/** The smallest dungeons are given room to fight in, and the largest are kept to a size that plays. */
const BLOCKS = [
  { widest: 8, width: 6, height: 3 },
  { widest: 48, width: 4, height: 2 },
  { widest: 128, width: 2, height: 1 },
];
const CELL = { width: 1, height: 1 };
/** The rock left round the outermost tiles, for walls and alcoves. */
const MARGIN = 3;
const CORNERS = [-1, 1].flatMap((y) => [-1, 1].map((x) => ({ x, y })));
const DEEP_CORNER_CHANCE = 0.5;

export interface Enlargement {
  dig: Dig;
  /** The size of one tile, and the corner of the first. */
  block: Box;
  /** The middles of the points of interest. */
  points: Point[];
}

function blockFor(width: number): Size {
  return BLOCKS.find(({ widest }) => width <= widest) ?? CELL;
}

/** Rows and columns of solid wall at the edges are left off. The dungeon must have an open tile. */
export function enlarge(dungeon: Dungeon, dice: Dice): Enlargement {
  const tileAt = tilesOf(dungeon);
  const isOpen = (x: number, y: number) => tileAt(x, y) !== WALL;
  const whole = { x: 0, y: 0, width: dungeon.width, height: dungeon.width };
  const bounds = boxHolding(cellsOf(whole).filter(({ x, y }) => isOpen(x, y)));
  const { width, height } = blockFor(dungeon.width);
  const dig = new Dig(bounds.width * width + 2 * MARGIN, bounds.height * height + 2 * MARGIN);
  const isCave = dungeon.structure === "cavern";
  const points: Point[] = [];

  for (const { x, y } of cellsOf(bounds)) {
    const left = MARGIN + (x - bounds.x) * width;
    const box = { x: left, y: MARGIN + (y - bounds.y) * height, width, height };
    const beside: Beside = (across, down) => isOpen(x + across, y + down);
    if (!isOpen(x, y)) {
      cutCorners(dig, box, beside, isCave);
      continue;
    }
    for (const cell of cellsOf(box)) dig.set(cell, "floor");
    if (tileAt(x, y) === DOOR) hangDoor(dig, box, beside);
    else if (tileAt(x, y) === POINT) points.push(middleCellOf(box));
    else if (isCave) fillCorners(dig, box, beside, dice);
  }
  return { dig, block: { x: MARGIN, y: MARGIN, width, height }, points };
}

/** Whether the tile so far from this one is open. */
type Beside = (across: number, down: number) => boolean;

/** The tiles must be in reading order. */
function boxHolding(tiles: readonly Point[]): Box {
  const least = { x: Infinity, y: tiles[0]?.y ?? 0 };
  const most = { x: 0, y: tiles.at(-1)?.y ?? 0 };
  for (const { x } of tiles) {
    least.x = Math.min(least.x, x);
    most.x = Math.max(most.x, x);
  }
  return { ...least, width: most.x - least.x + 1, height: most.y - least.y + 1 };
}

function cornerOf({ x, y, width, height }: Box, way: Point): Point {
  return { x: way.x < 0 ? x : x + width - 1, y: way.y < 0 ? y : y + height - 1 };
}

/** Opens a way between tiles that touch only at a corner. In a cave, any jutting corner is worn off. */
function cutCorners(dig: Dig, box: Box, beside: Beside, isCave: boolean): void {
  for (const way of CORNERS) {
    if (!beside(way.x, 0) || !beside(0, way.y)) continue;
    const isPinch = !beside(way.x, way.y);
    // Of the two walls at a pinch, only the upper gives way if it would go altogether.
    if (isPinch ? box.height > 1 || way.y > 0 : isCave) dig.set(cornerOf(box, way), "floor");
  }
}

function fillCorners(dig: Dig, box: Box, beside: Beside, dice: Dice): void {
  for (const way of CORNERS) {
    if (beside(way.x, 0) || beside(0, way.y) || beside(way.x, way.y)) continue;
    const corner = cornerOf(box, way);
    const deeper = { x: corner.x - way.x, y: corner.y };
    if (dig.canBlock(corner)) dig.set(corner, "space");
    if (way.y < 0 && dice.chance(DEEP_CORNER_CHANCE) && dig.canBlock(deeper))
      dig.set(deeper, "space");
  }
}

/** A door gets a wall across its passage. One that stands in the open is only a threshold. */
function hangDoor(dig: Dig, box: Box, beside: Beside): void {
  const door = middleCellOf(box);
  const isInRow = !beside(0, -1) && !beside(0, 1);
  const isInColumn = !beside(-1, 0) && !beside(1, 0);
  if (isInRow === isInColumn) {
    dig.set(door, "open-door");
    return;
  }
  const wall = isInRow ? { ...box, x: door.x, width: 1 } : { ...box, y: door.y, height: 1 };
  for (const cell of cellsOf(wall)) dig.set(cell, "space");
  dig.set(door, "door");
}
