import type { Point } from "../../../core/geometry.ts";

/**
 * The nearest of some points in a direction: within 45° of it, or failing that anywhere on that side.
 * Distance is counted along the axes, since then each step toward a point gets nearer to it, and so
 * the four directions reach them all.
 */
export function nearestThatWay<T extends Point>(points: readonly T[], from: Point, way: Point) {
  const ahead = (point: Point) => (point.x - from.x) * way.x + (point.y - from.y) * way.y;
  const aside = (point: Point) => Math.abs((point.x - from.x) * way.y - (point.y - from.y) * way.x);
  const onThatSide = points
    .filter((point) => ahead(point) > 0)
    .sort((a, b) => ahead(a) + aside(a) - ahead(b) - aside(b));
  return onThatSide.find((point) => ahead(point) >= aside(point)) ?? onThatSide[0];
}
