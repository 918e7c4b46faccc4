import type { Point } from "./geometry.ts";

/** Where a polygon's edges cross the level line at `y`, from the left. Pairs of them bound its inside. */
export function crossingsAt(outline: readonly Point[], y: number): number[] {
  const crossings: number[] = [];
  let from = outline.at(-1);
  for (const to of outline) {
    if (from && from.y <= y !== to.y <= y)
      crossings.push(from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x));
    from = to;
  }
  return crossings.sort((a, b) => a - b);
}

/** Whether a point is inside a polygon, by the even-odd rule. */
export function encloses(outline: readonly Point[], point: Point): boolean {
  return crossingsAt(outline, point.y).filter((x) => x < point.x).length % 2 === 1;
}

/** The smallest convex polygon round some points (Andrew's monotone chain). */
export function convexHull(points: readonly Point[]): Point[] {
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  return [...halfHull(sorted), ...halfHull(sorted.toReversed())];
}

function halfHull(sorted: readonly Point[]): Point[] {
  const chain: Point[] = [];
  for (const point of sorted) {
    while (endsInHollow(chain, point)) chain.pop();
    chain.push(point);
  }
  return chain.slice(0, -1);
}

function endsInHollow(chain: readonly Point[], next: Point): boolean {
  const [a, b] = [chain.at(-2), chain.at(-1)];
  if (!a || !b) return false;
  return (b.x - a.x) * (next.y - a.y) <= (b.y - a.y) * (next.x - a.x);
}
