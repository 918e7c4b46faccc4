import type { Dice } from "../../core/dice.ts";
import type { Box, Point } from "../../core/geometry.ts";

/**
 * Some cells of a square map up to 30 wide. Each row is one number whose bit x stands for column x,
 * so that a whole row is tested at once: `row << 1` has the cells to the right of those in `row`.
 */
export class Bitboard {
  private constructor(private readonly rows: Int32Array) {}

  static none(width: number): Bitboard {
    return new Bitboard(new Int32Array(width));
  }

  get width(): number {
    return this.rows.length;
  }

  row(y: number): number {
    return y >= 0 && y < this.rows.length ? (this.rows[y] ?? 0) : 0;
  }

  has(x: number, y: number): boolean {
    return (this.row(y) & (1 << x)) !== 0;
  }

  /** The places in row `y` that share a side with one of the cells. */
  beside(y: number): number {
    return this.row(y - 1) | this.row(y + 1) | (this.row(y) << 1) | (this.row(y) >> 1);
  }

  /** The cells that a rule gives, row by row. */
  where(rule: (y: number) => number): Bitboard {
    const cells = Bitboard.none(this.width);
    for (let y = 0; y < this.width; y++) cells.rows[y] = rule(y);
    return cells;
  }

  copy(): Bitboard {
    return new Bitboard(this.rows.slice());
  }

  addRow(y: number, bits: number): void {
    this.rows[y] = this.row(y) | bits;
  }

  add(box: Box): void {
    const bits = bitsOf(box);
    for (let y = box.y; y < box.y + box.height; y++) this.addRow(y, bits);
  }

  /** Takes out every cell within `reach` steps of one. */
  removeRound({ x, y }: Point, reach: number): void {
    const left = Math.max(0, x - reach);
    const kept = ~bitsOf({ x: left, width: x + reach + 1 - left });
    const bottom = Math.min(this.width - 1, y + reach);
    for (let row = Math.max(0, y - reach); row <= bottom; row++) {
      this.rows[row] = this.row(row) & kept;
    }
  }

  overlaps(box: Box): boolean {
    const bits = bitsOf(box);
    for (let y = box.y; y < box.y + box.height; y++) {
      if (this.row(y) & bits) return true;
    }
    return false;
  }

  count(): number {
    let count = 0;
    for (let y = 0; y < this.width; y++) count += countBits(this.row(y));
    return count;
  }

  /** Any one of the cells, each as likely as the next. */
  pick(dice: Dice): Point | undefined {
    let skip = dice.int(0, this.count() - 1);
    for (let y = 0; y < this.width; y++) {
      let row = this.row(y);
      const count = countBits(row);
      if (skip < count) {
        for (; skip > 0; skip--) row &= row - 1;
        return { x: lowestBit(row), y };
      }
      skip -= count;
    }
    return undefined;
  }

  /** The left column of each two-by-two square of cells whose top is in row `y`. */
  squares(y: number): number {
    const both = this.row(y) & this.row(y + 1);
    return both & (both >> 1);
  }

  /** The cells of row `y` that touch one in the next row by a corner alone. */
  corners(y: number): number {
    const above = this.row(y) & ~this.row(y + 1);
    const below = this.row(y + 1) & ~this.row(y);
    return above & ((below << 1) | (below >> 1));
  }
}

/** The leftmost column in a row that has any. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function bitsOf({ x, width }: Pick<Box, "x" | "width">): number {
  return ((1 << width) - 1) << x;
}

/** Adds neighbouring bits, then pairs, then bytes (Hacker's Delight, 5-1). */
function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
