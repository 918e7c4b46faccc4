import { FOUR_WAYS, type Point } from "./geometry.ts";

export type CellTest = (x: number, y: number) => boolean;

interface Quadrant {
  origin: Point;
  forward: Point;
  radius: number;
  isOpaque: CellTest;
  reveal: (x: number, y: number) => void;
}

/** A slope kept as a fraction of whole numbers, so that no comparison is rounded. */
interface Slope {
  rise: number;
  run: number;
}

/**
 * Calls `reveal` for each cell in sight within `radius` steps, some of them twice.
 *
 * This is Albert Ford's symmetric shadowcasting: between two clear cells, A sees B exactly when B
 * sees A, and a room's walls are all seen from anywhere inside it.
 */
export function castSight(
  origin: Point,
  radius: number,
  isOpaque: CellTest,
  reveal: (x: number, y: number) => void,
): void {
  reveal(origin.x, origin.y);
  for (const forward of FOUR_WAYS) {
    const quadrant = { origin, forward, radius, isOpaque, reveal };
    scanRow(quadrant, 1, { rise: -1, run: 1 }, { rise: 1, run: 1 });
  }
}

/** Scans the cells `depth` steps out that lie between two slopes, then the gaps beyond them. */
function scanRow(quadrant: Quadrant, depth: number, from: Slope, to: Slope): void {
  const { origin, forward, radius, isOpaque, reveal } = quadrant;
  if (depth > radius) return;
  const first = Math.floor((2 * depth * from.rise + from.run) / (2 * from.run));
  const last = Math.ceil((2 * depth * to.rise - to.run) / (2 * to.run));
  let gapStart: Slope | undefined;

  for (let column = first; column <= last; column++) {
    const x = origin.x + forward.x * depth + forward.y * column;
    const y = origin.y + forward.y * depth + forward.x * column;
    if (isOpaque(x, y)) {
      reveal(x, y);
      if (gapStart) scanRow(quadrant, depth + 1, gapStart, nearEdge(depth, column));
      gapStart = undefined;
      continue;
    }
    if (centreIsBetween(depth, column, from, to)) reveal(x, y);
    gapStart ??= column === first ? from : nearEdge(depth, column);
  }
  if (gapStart) scanRow(quadrant, depth + 1, gapStart, to);
}

function nearEdge(depth: number, column: number): Slope {
  return { rise: 2 * column - 1, run: 2 * depth };
}

function centreIsBetween(depth: number, column: number, from: Slope, to: Slope): boolean {
  return column * from.run >= depth * from.rise && column * to.run <= depth * to.rise;
}
