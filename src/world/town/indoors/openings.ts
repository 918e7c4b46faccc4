/** Doors and windows. */
import { TOWN_ROOMS } from "../../../content/town/rooms.ts";
import type { Dice } from "../../../core/dice.ts";
import {
  type Box,
  cellsOf,
  contains,
  FOUR_WAYS,
  type Point,
  plus,
  samePoint,
  straightStepsBetween,
} from "../../../core/geometry.ts";
import { half, spaced } from "../../stamps.ts";
import type { Chamber, Layout } from "./layout.ts";
import type { Shell } from "./shell.ts";

/** A room, with the way that you face as you first come in. */
export interface Entered extends Chamber {
  heading: Point;
}

/** A stretch of wall between a room that can be reached and one that can't yet. */
interface Partition {
  from: Entered;
  to: Chamber;
  way: Point;
  cells: Point[];
}

/** Columns between the windows of a north or south wall, and rows between those of the others. */
const WINDOW_GAP = { across: 9, down: 3 };

/** The cells of one of a room's walls, without its corners. */
function wallOf(room: Box, way: Point): Point[] {
  if (way.x === 0)
    return cellsOf({ ...room, y: room.y + (way.y < 0 ? -1 : room.height), height: 1 });
  return cellsOf({ ...room, x: room.x + (way.x < 0 ? -1 : room.width), width: 1 });
}

function middleOf(cells: Point[]): Point {
  const middle = cells[half(cells.length)];
  if (!middle) throw new RangeError("a wall has no length");
  return middle;
}

/** Subtracting from 0 never gives a -0, which JSON would not keep. */
export function opposite({ x, y }: Point): Point {
  return { x: 0 - x, y: 0 - y };
}

export function cutEntrance(shell: Shell, room: Box, outward: Point): Point {
  const entrance = middleOf(wallOf(room, outward));
  cut(shell, entrance, outward);
  shell.set(entrance, "exit");
  return entrance;
}

/** Gives each room one door toward the street, from a hall or the like if it is beside one. */
export function cutDoors(shell: Shell, { rooms }: Layout, inward: Point, dice: Dice): Entered[] {
  const [first, ...others] = rooms;
  const reached: Entered[] = [{ ...first, heading: inward }];
  const waiting = new Set(others);
  while (waiting.size > 0) {
    const partitions = reached.flatMap((from) =>
      [...waiting].flatMap((to) => partitionsOf(from, to)),
    );
    const partition =
      partitions.find(({ from }) => TOWN_ROOMS[from.kind].isHub) ?? dice.pick(partitions);
    for (const cell of doorIn(partition, dice)) cut(shell, cell, partition.way);
    reached.push({ ...partition.to, heading: partition.way });
    waiting.delete(partition.to);
  }
  return reached;
}

function partitionsOf(from: Entered, to: Chamber): Partition[] {
  return FOUR_WAYS.flatMap((way) => {
    const cells = wallOf(from, way).filter((cell) => contains(to, plus(cell, way)));
    return cells.length > 0 ? [{ from, to, way, cells }] : [];
  });
}

/** Plain doors keep away from the middle of a wall, which is wanted for a name or an altar. */
function doorIn({ from, to, way, cells }: Partition, dice: Dice): Point[] {
  const isAcross = way.x === 0;
  if (TOWN_ROOMS[to.kind].isStately) {
    const middle = middleOf(cells);
    return isAcross ? [-1, 0, 1].map((x) => plus(middle, { x, y: 0 })) : [middle];
  }
  const isAhead = samePoint(way, from.heading);
  if (!isAcross && !isAhead) return [dice.pick(cells.length > 2 ? cells.slice(1, -1) : cells)];

  const ends = cells.filter(
    (_, index) => Math.min(index, cells.length - 1 - index) === (isAcross ? 1 : 0),
  );
  const axis = middleOf(wallOf(from, way));
  const offAxis = (cell: Point) => straightStepsBetween(cell, axis);
  const [furthest = middleOf(cells)] = dice.shuffled(ends).sort((a, b) => offAxis(b) - offAxis(a));
  // Two columns are as wide as a row is tall.
  const inward = { x: Math.sign(middleOf(cells).x - furthest.x), y: 0 };
  return isAcross ? [furthest, plus(furthest, inward)] : [furthest];
}

function cut(shell: Shell, door: Point, way: Point): void {
  shell.set(door, "doorway");
  for (const { x, y } of [plus(door, way), plus(door, opposite(way))]) shell.keptClear.add(x, y);
}

/** Puts windows in a room's outer walls, where no furniture stands against them. */
export function cutWindows(shell: Shell, room: Chamber): void {
  const { glazing } = TOWN_ROOMS[room.kind];
  if (glazing === "none") return;
  for (const way of FOUR_WAYS) {
    const wall = wallOf(room, way);
    const canGlaze = (cell: Point) =>
      shell.kindAt(cell) === "wall" &&
      shell.kindAt(plus(cell, way)) === "street" &&
      FOUR_WAYS.every((step) => shell.kindAt(plus(cell, step)) !== "exit");
    const panes =
      glazing === "full"
        ? wall.filter((_, index) => index % 4 !== 3).map((cell) => [cell])
        : panesIn(wall, way).filter((pane) =>
            pane.every((cell) => shell.isOpen(plus(cell, opposite(way)))),
          );
    for (const cell of panes.filter((pane) => pane.every(canGlaze)).flat())
      shell.set(cell, "window");
  }
}

function panesIn(wall: Point[], way: Point): Point[][] {
  const [size, gap] = way.x === 0 ? [2, WINDOW_GAP.across] : [1, WINDOW_GAP.down];
  return spaced(wall.length, size, gap, 1).map((start) => wall.slice(start, start + size));
}
