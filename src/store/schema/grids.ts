/** Checks of a map against the size that it claims. */
import { inBounds, type Point, type Size } from "../../core/geometry.ts";

export function isSized(rows: readonly string[], { width, height }: Size): boolean {
  return rows.length === height && rows.every((row) => row.length === width);
}

export function areWithin(size: Size, cells: readonly Point[]): boolean {
  return cells.every(({ x, y }) => inBounds(size, x, y));
}
