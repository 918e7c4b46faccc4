/** Where things hang in the sky of a place. All is in the view's pixels. */
import { type Box, distanceBetween, type Point, plus, type Size } from "../../core/geometry.ts";
import { angleOf, minus, polar, times } from "../../core/vectors.ts";

export interface Hanging {
  direction: Point;
  radius: number;
  /** How far from the middle of the view it hangs, as a share of the way to the edge. */
  out: number;
  /** How much further out than that its centre is. */
  beyond: number;
  parallax: number;
}

export interface Disc extends Point {
  radius: number;
}

/** How far from its true direction something may be hung, in radians: the least that will do. */
const SWINGS = [0, 0.2, -0.2, 0.4, -0.4, 0.6, -0.6, 0.8, -0.8, 1, -1, 1.2, -1.2];
const GAP = 2;

/** Where it is when the camera looks at `focus`. */
export function discOf(hanging: Hanging, { width, height }: Size, focus: Point): Disc {
  const { direction, radius, out, beyond, parallax } = hanging;
  const middle = { x: width / 2, y: height / 2 };
  const toEdge = 1 / Math.max(Math.abs(direction.x) / middle.x, Math.abs(direction.y) / middle.y);
  const home = plus(middle, times(direction, toEdge * out + beyond));
  return { ...minus(home, times(focus, parallax)), radius };
}

/** Swings each in turn aside, until it is clear of `obstacles` and of those before it, if it can be. */
export function spreadOut<T extends Hanging>(
  hangings: readonly T[],
  obstacles: readonly Disc[],
  view: Size,
  focus: Point,
): T[] {
  const taken = [...obstacles];
  const isClear = (disc: Disc) =>
    taken.every((other) => distanceBetween(disc, other) >= disc.radius + other.radius + GAP);
  return hangings.map((hanging) => {
    const angle = angleOf(hanging.direction);
    const tries = SWINGS.map((swing) => ({ ...hanging, direction: polar(angle + swing) }));
    const hung = tries.find((each) => isClear(discOf(each, view, focus))) ?? hanging;
    taken.push(discOf(hung, view, focus));
    return hung;
  });
}

/** Moves something outward, if need be out of the view, until `reach` from its middle is clear of a box. */
export function clearOf<T extends Hanging>(
  box: Box,
  hanging: T,
  reach: number,
  view: Size,
  focus: Point,
): T {
  let moved = hanging;
  while (depthIn(box, { ...discOf(moved, view, focus), radius: reach }) > 0)
    moved = { ...moved, beyond: moved.beyond + GAP };
  return moved;
}

/** How far a disc reaches into a box. */
export function depthIn(box: Box, disc: Disc): number {
  const across = Math.max(box.x - disc.x, disc.x - box.x - box.width);
  const down = Math.max(box.y - disc.y, disc.y - box.y - box.height);
  const gap = across > 0 && down > 0 ? Math.hypot(across, down) : Math.max(across, down);
  return Math.max(0, disc.radius - gap);
}
