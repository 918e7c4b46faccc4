/** Points as arrows from the origin. Angles are in radians, from the x axis toward the y axis. */
import type { Point } from "./geometry.ts";
import { atan2, cos, sin } from "./maths.ts";

export const FULL_TURN = 2 * Math.PI;

export function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function times({ x, y }: Point, factor: number): Point {
  return { x: x * factor, y: y * factor };
}

export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

export function lengthOf({ x, y }: Point): number {
  return Math.sqrt(x * x + y * y);
}

export function polar(angle: number, length = 1): Point {
  return { x: cos(angle) * length, y: sin(angle) * length };
}

export function angleOf({ x, y }: Point): number {
  return atan2(y, x);
}

/** The shorter way round from one angle to another, from -π to π. */
export function turnBetween(from: number, to: number): number {
  return to - from - FULL_TURN * Math.round((to - from) / FULL_TURN);
}

/** `from`, moved straight toward `to` by no more than `most`. */
export function movedToward(from: Point, to: Point, most: number): Point {
  const gap = minus(to, from);
  const length = lengthOf(gap);
  if (length <= most) return { x: to.x, y: to.y };
  return { x: from.x + (gap.x * most) / length, y: from.y + (gap.y * most) / length };
}

/** A point carried round the origin. */
export function turned({ x, y }: Point, radians: number): Point {
  const cosine = cos(radians);
  const sine = sin(radians);
  return { x: x * cosine - y * sine, y: x * sine + y * cosine };
}
