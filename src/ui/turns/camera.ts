import type { Point, Size } from "../../core/geometry.ts";
import { clamp } from "../../core/numbers.ts";

/** How near the view's edge a cursor may come before the view follows it. */
const CURSOR_MARGIN = 2;

/**
 * The cell of a map to show at a view's top left. A map that fits is centred and stays still; a
 * larger one keeps you in the middle until its edge is `overshoot` cells into the view, and gives
 * way to a cursor.
 */
export function cameraFor(
  view: Size,
  map: Size,
  you: Point,
  cursor: Point = you,
  overshoot = 0,
): Point {
  return {
    x: along(view.width, map.width, you.x, cursor.x, overshoot),
    y: along(view.height, map.height, you.y, cursor.y, overshoot),
  };
}

function along(view: number, map: number, you: number, cursor: number, overshoot: number): number {
  if (map <= view) return Math.floor((map - view) / 2);
  const centred = you - Math.floor(view / 2);
  const following = clamp(centred, cursor + CURSOR_MARGIN + 1 - view, cursor - CURSOR_MARGIN);
  return clamp(following, 0 - overshoot, map - view + overshoot);
}
