/** Boxes on a page, where a point is exact, and not a cell. */
import type { Box, Point } from "../../core/geometry.ts";

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function centredBox({ x, y }: Point, width: number, height: number): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** The square that holds a circle. */
export function squareRound(middle: Point, radius: number): Box {
  return centredBox(middle, 2 * radius, 2 * radius);
}

export function cornersOf({ x, y, width, height }: Box): Point[] {
  return [x, x + width].flatMap((across) =>
    [y, y + height].map((down) => ({ x: across, y: down })),
  );
}
