import type { Point } from "../../../core/geometry.ts";

/** The first answer that `attempt` gives, trying cells in ever wider rings round a spot. */
export function searchOutward<T>(
  spot: Point,
  rings: number,
  attempt: (cell: Point) => T | undefined,
): T | undefined {
  for (let ring = 0; ring <= rings; ring++) {
    for (let down = -ring; down <= ring; down++) {
      const inner = Math.abs(down) === ring ? 0 : 2 * ring - 1;
      for (let across = inner; across <= 2 * ring; across++) {
        const y = spot.y + down;
        const found = attempt({ x: spot.x + across, y }) ?? attempt({ x: spot.x - across, y });
        if (found !== undefined) return found;
      }
    }
  }
  return undefined;
}
