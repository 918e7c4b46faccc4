/** The geometry of a shot. */
import { distanceBetween, type Point } from "../../core/geometry.ts";
import { cos, RADIANS_PER_DEGREE, sin } from "../../core/maths.ts";

/**
 * A shot strays by one of this many evenly spaced angles, all equally likely. Counting the angles
 * that hit therefore gives the exact odds.
 */
export const STRAYS = 40;

export interface Aim {
  from: Point;
  /** Any other cell. The shot carries on past it. */
  toward: Point;
  /** Degrees to either side. */
  spread: number;
  range: number;
}

/** The cells that a shot would cross in the open: one for each step along its longer axis. */
export function flightPath({ from, toward, spread, range }: Aim, stray: number): Point[] {
  const angle = ((2 * stray + 1) / STRAYS - 1) * spread * RADIANS_PER_DEGREE;
  const [along, aside] = [cos(angle), sin(angle)];
  const across = (toward.x - from.x) * along - (toward.y - from.y) * aside;
  const down = (toward.x - from.x) * aside + (toward.y - from.y) * along;
  const longer = Math.max(Math.abs(across), Math.abs(down));

  const path: Point[] = [];
  for (let step = 1; step <= range; step++) {
    const cell = {
      x: from.x + Math.round((step * across) / longer),
      y: from.y + Math.round((step * down) / longer),
    };
    if (cellsBetween(from, cell) > range) break;
    path.push(cell);
  }
  return path;
}

/** Distance as a gun's range counts it. */
export function cellsBetween(a: Point, b: Point): number {
  return Math.round(distanceBetween(a, b));
}
