/**
 * Albert Ford's symmetric shadowcasting: between two clear cells, A sees B exactly when B sees A,
 * and a room's walls are all seen from anywhere inside it.
 */
import { FOUR_WAYS, type Point } from "./geometry.ts";
import { CLEAR, type SightMask, type Visit } from "./sight-mask.ts";

/** Slopes, and the places where they cross a row, are counted in 2^20ths of a cell. */
const FRACTION_BITS = 20;
const ONE = 1 << FRACTION_BITS;
const HALF = ONE / 2;

/**
 * A slope is rounded by less than 1, so a crossing is out by less than its depth. A true crossing is
 * on a cell's edge or centre, or else at least `HALF / FURTHEST_SIGHT` from it, which is over twice
 * `SLACK`. So with this much allowed for, rounding never changes what is seen.
 */
const SLACK = 512;
export const FURTHEST_SIGHT = SLACK - 1;

/** Where each scan lists the numbers of the cells that it sees. It is kept between scans. */
let buffer = new Int32Array(0);

/**
 * Calls `reveal` for each cell in sight within `reach` steps, and twice for some on the diagonals.
 * The mask must extend that far, or else end in opaque cells.
 */
export function shadowcast(mask: SightMask, from: Point, reach: number, reveal: Visit): void {
  const mostSeen = FOUR_WAYS.length * (reach + 1) * (reach + 1);
  if (buffer.length < mostSeen) buffer = new Int32Array(mostSeen);
  const scan = new Scan(mask, mask.numberOf(from), reach, buffer);
  for (const way of FOUR_WAYS) scan.face(way);
  mask.visit(buffer, scan.count, reveal);
}

/**
 * Lists what is seen from one cell, a quarter of the view at a time. `Math.imul` and `| 0` keep the
 * arithmetic in 32 bits, with no checks for overflow.
 */
class Scan {
  count = 0;
  /** What a step to the next row, and a step along a row, add to a cell's number. */
  private ahead = 0;
  private aside = 0;
  private readonly bytes: Uint8Array;

  constructor(
    private readonly mask: SightMask,
    private readonly origin: number,
    private readonly reach: number,
    private readonly seen: Int32Array,
  ) {
    this.bytes = mask.bytes;
    seen[this.count++] = origin;
  }

  face({ x, y }: Point): void {
    this.ahead = y * this.mask.stride + x;
    this.aside = x * this.mask.stride + y;
    this.count = this.sweep(1, -ONE, ONE, this.count);
  }

  /**
   * Goes outward between two slopes, from the row `depth` steps away. A row is walls and gaps by
   * turns. A gap that ends in a wall gets a sweep of its own; one that ends the row continues this.
   * It lists what it sees after the first `count` cells, and returns how many that makes.
   */
  private sweep(depth: number, from: number, to: number, count: number): number {
    const { seen, aside, bytes, reach } = this;
    for (let kind = CLEAR; kind === CLEAR && depth <= reach; depth++) {
      const start = Math.imul(depth, from);
      const end = Math.imul(depth, to);
      let column = (start + HALF + SLACK) >> FRACTION_BITS;
      const last = (end + HALF - SLACK) >> FRACTION_BITS;
      let cell = this.cellAt(depth, column);
      this.mask.prepare(cell, aside, last - column + 1);

      // A wall is seen if any of it is between the slopes, and a clear cell only if its centre is.
      // So either end may be left out: by a sum, as the processor could not foresee a branch.
      kind = bytes[cell] as number;
      seen[count] = cell;
      count += 1 - (kind & Number(column << FRACTION_BITS < start - SLACK));
      while (column < last) {
        const before = kind;
        do {
          column = (column + 1) | 0;
          cell = (cell + aside) | 0;
          kind = bytes[cell] as number;
          seen[count] = cell;
          count = (count + 1) | 0;
        } while (kind === before && column < last);
        const gapOpens = kind > before;
        const gapCloses = kind < before;
        if (gapOpens) from = slopeBefore(column, depth);
        else if (gapCloses && depth < reach) {
          count = this.sweep(depth + 1, from, slopeBefore(column, depth), count);
        }
      }
      count -= kind & Number(last << FRACTION_BITS > end + SLACK);
    }
    return count;
  }

  private cellAt(depth: number, column: number): number {
    return (this.origin + Math.imul(this.ahead, depth) + Math.imul(this.aside, column)) | 0;
  }
}

/** The slope through the edge between a column and the one before it. */
function slopeBefore(column: number, depth: number): number {
  return (((column << FRACTION_BITS) - HALF) / depth) | 0;
}
