import { type Box, cellsOf, type Point } from "../../../core/geometry.ts";

/** How many cells lie between a cell and the nearer side of its box, and the nearer end. */
export function marginsIn(box: Box, { x, y }: Point): Point {
  return {
    x: Math.min(x - box.x, box.x + box.width - 1 - x),
    y: Math.min(y - box.y, box.y + box.height - 1 - y),
  };
}

/** The cells of the largest oval in a box. */
export function ovalIn(box: Box): Point[] {
  return cellsOf(box).filter(({ x, y }) => {
    const across = (2 * (x - box.x) + 1) / box.width - 1;
    const down = (2 * (y - box.y) + 1) / box.height - 1;
    return across * across + down * down <= 1;
  });
}
