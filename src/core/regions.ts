/** The parts of a map that hang together by straight steps. */
import { CellSet } from "./cell-set.ts";
import { FOUR_WAYS, type Point, plus, type Size } from "./geometry.ts";
import type { CellTest } from "./sight.ts";

/** The regions that some open cells lie in, in the order that those cells are given. */
export function regionsOf(size: Size, cells: readonly Point[], isOpen: CellTest): Point[][] {
  const taken = new CellSet(size);
  const regions: Point[][] = [];
  for (const first of cells) {
    if (!taken.has(first.x, first.y)) regions.push(takeRegion(first, isOpen, taken));
  }
  return regions;
}

/** The open cells joined to one, nearest first, short of those already taken. It takes them. */
export function takeRegion(first: Point, isOpen: CellTest, taken: CellSet): Point[] {
  const region = [first];
  taken.add(first.x, first.y);
  for (const cell of region) {
    for (const way of FOUR_WAYS) {
      const { x, y } = plus(cell, way);
      if (taken.has(x, y) || !isOpen(x, y)) continue;
      taken.add(x, y);
      region.push({ x, y });
    }
  }
  return region;
}
