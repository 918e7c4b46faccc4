/** The maps that sight and paths are raced on. */
import { RNG, Map as RotMap } from "rot-js";
import { cellsOf, FOUR_WAYS, inBounds, type Point, type Size } from "../../src/core/geometry.ts";
import { Flood } from "../../src/core/paths.ts";
import type { CellTest } from "../../src/core/sight.ts";

export interface Ground extends Size {
  isOpen: CellTest;
  /** The largest stretch of open cells, in reading order. */
  floor: Point[];
}

type Dig = (size: Size, open: (x: number, y: number) => void) => void;

const PILLAR_SHARE = 0.1;
const CAVE_GENERATIONS = 4;

/** Rooms and caves are the peer's own, so that they can't have been chosen to suit us. */
export const DIGS = {
  Rooms: ({ width, height }, open) => {
    const digger = new RotMap.Digger(width, height, { timeLimit: 60_000 });
    digger.create((x, y, isWall) => isWall || open(x, y));
  },
  Caves: ({ width, height }, open) => {
    const cave = new RotMap.Cellular(width, height).randomize(0.55);
    for (let generation = 1; generation < CAVE_GENERATIONS; generation++) cave.create();
    cave.create((x, y, isFloor) => isFloor && open(x, y));
  },
  Pillars: (size, open) => {
    for (const { x, y } of cellsOf({ x: 0, y: 0, ...size })) {
      if (RNG.getUniform() >= PILLAR_SHARE) open(x, y);
    }
  },
} satisfies Record<string, Dig>;

/** The maps of seeds 1 to `count`. */
export function groundsOf(dig: Dig, size: Size, count: number): Ground[] {
  return Array.from({ length: count }, (_, index) => groundOf(dig, size, index + 1));
}

function groundOf(dig: Dig, size: Size, seed: number): Ground {
  const cells = new Uint8Array(size.width * size.height);
  const isOpen: CellTest = (x, y) => inBounds(size, x, y) && cells[y * size.width + x] === 1;
  const open = (x: number, y: number) => {
    cells[y * size.width + x] = 1;
  };
  RNG.setSeed(seed);
  dig(size, open);
  widenSqueezes(size, isOpen, open);
  return { ...size, isOpen, floor: largestPart(size, isOpen) };
}

/** rot.js steps between two diagonal walls and Orrery doesn't, so no map has such a place. */
function widenSqueezes(size: Size, isOpen: CellTest, open: (x: number, y: number) => void): void {
  const corners = cellsOf({ x: 0, y: 0, width: size.width - 1, height: size.height - 1 });
  const isSqueeze = ({ x, y }: Point) =>
    isOpen(x, y) === isOpen(x + 1, y + 1) &&
    isOpen(x + 1, y) === isOpen(x, y + 1) &&
    isOpen(x, y) !== isOpen(x + 1, y);
  for (let found = corners.filter(isSqueeze); found.length > 0; found = corners.filter(isSqueeze)) {
    for (const { x, y } of found) open(isOpen(x, y) ? x + 1 : x, y);
  }
}

function largestPart(size: Size, isOpen: CellTest): Point[] {
  let left = cellsOf({ x: 0, y: 0, ...size }).filter(({ x, y }) => isOpen(x, y));
  let largest: Point[] = [];
  while (left[0] && left.length > largest.length) {
    const flood = new Flood(size, left[0], { ways: FOUR_WAYS, isOpen });
    const part = left.filter((cell) => flood.at(cell) < Infinity);
    if (part.length > largest.length) largest = part;
    left = left.filter((cell) => flood.at(cell) === Infinity);
  }
  return largest;
}
