/** Checks of a map against the size that it claims, and of what is on it. */
import { inBounds, type Point, type Size } from "../../core/geometry.ts";

export function isSized(rows: readonly string[], { width, height }: Size): boolean {
  return rows.length === height && rows.every((row) => row.length === width);
}

export function areWithin(size: Size, cells: readonly Point[]): boolean {
  return cells.every(({ x, y }) => inBounds(size, x, y));
}

export function areDistinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}
