import { FOUR_WAYS, type Point } from "./geometry.ts";

export type CellTest = (x: number, y: number) => boolean;

/**
 * Calls `reveal` for each cell in sight within `radius` steps, some of them twice.
 *
 * This is Albert Ford's symmetric shadowcasting: between two clear cells, A sees B exactly when B
 * sees A, and a room's walls are all seen from anywhere inside it.
 */
export function castSight(
  { x, y }: Point,
  radius: number,
  isOpaque: CellTest,
  reveal: (x: number, y: number) => void,
): void {
  reveal(x, y);
  for (const forward of FOUR_WAYS)
    scanRow({ x, y, forward, radius, isOpaque, reveal }, 1, -1, 1, 1, 1);
}

/** A quarter of the view from a cell. */
interface Quadrant extends Point {
  forward: Point;
  radius: number;
  isOpaque: CellTest;
  reveal: (x: number, y: number) => void;
}

/**
 * Scans the cells `depth` steps out that lie between two slopes, then the gaps beyond them. A slope
 * is a rise over a run, both whole numbers, so that no comparison is rounded. `Math.imul` and `0 -`
 * never give -0, which would turn the arithmetic to floating point.
 */
function scanRow(
  quadrant: Quadrant,
  depth: number,
  fromRise: number,
  fromRun: number,
  toRise: number,
  toRun: number,
): void {
  const { forward, radius, isOpaque, reveal } = quadrant;
  if (depth > radius) return;
  const { x: aheadX, y: aheadY } = forward;
  const first = columnAt(depth, fromRise, fromRun);
  const last = 0 - columnAt(depth, 0 - toRise, toRun);
  // Only a cell at an end of the row can have its centre outside the slopes.
  const firstSeen = Math.imul(first, fromRun) >= Math.imul(depth, fromRise) ? first : first + 1;
  const lastSeen = Math.imul(last, toRun) <= Math.imul(depth, toRise) ? last : last - 1;
  let x = quadrant.x + Math.imul(aheadX, depth) + Math.imul(aheadY, first);
  let y = quadrant.y + Math.imul(aheadY, depth) + Math.imul(aheadX, first);
  let gapRise = fromRise;
  let gapRun = fromRun;
  let isInGap = false;

  for (let column = first; column <= last; column++, x += aheadY, y += aheadX) {
    if (isOpaque(x, y)) {
      reveal(x, y);
      if (isInGap) scanRow(quadrant, depth + 1, gapRise, gapRun, 2 * column - 1, 2 * depth);
      gapRise = 2 * column + 1;
      gapRun = 2 * depth;
      isInGap = false;
      continue;
    }
    if (column >= firstSeen && column <= lastSeen) reveal(x, y);
    isInGap = true;
  }
  if (isInGap) scanRow(quadrant, depth + 1, gapRise, gapRun, toRise, toRun);
}

/** The column where a slope crosses a row, with halves rounded up. */
function columnAt(depth: number, rise: number, run: number): number {
  // Shifted by `depth` to be positive, so that truncating rounds down.
  return (((2 * depth * (rise + run) + run) / (2 * run)) | 0) - depth;
}
