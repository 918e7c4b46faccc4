import { type Box, cellsOf, type Point } from "../../../core/geometry.ts";

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) };
}

/** The box that reaches `across` and `down` cells to each side of a cell. */
export function boxRound({ x, y }: Point, across: number, down = across): Box {
  return { x: x - across, y: y - down, width: 2 * across + 1, height: 2 * down + 1 };
}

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
