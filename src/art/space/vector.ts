/** Arrows in three dimensions: `x` to the right, `y` down and `z` toward the viewer. */
import type { Point } from "../../core/geometry.ts";

export interface Vector extends Point {
  z: number;
}

export function dot3(a: Vector, b: Vector): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

/** `from`, moved by `distance` times `way`. */
export function along(from: Vector, way: Vector, distance: number): Vector {
  return {
    x: from.x + way.x * distance,
    y: from.y + way.y * distance,
    z: from.z + way.z * distance,
  };
}

export function unit(x: number, y: number, z: number): Vector {
  const length = Math.sqrt(x * x + y * y + z * z) || 1;
  return { x: x / length, y: y / length, z: z / length };
}

/** The way that a ball's surface faces, at a point on its disc from -1 to 1. */
export function onBall(x: number, y: number): Vector {
  return { x, y, z: Math.sqrt(Math.max(0, 1 - x * x - y * y)) };
}
