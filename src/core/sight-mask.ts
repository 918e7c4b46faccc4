import type { Box, Point } from "./geometry.ts";

export type Visit = (x: number, y: number) => void;

/** A scan does sums with these, as false and true. */
export const OPAQUE = 0;
export const CLEAR = 1;

/**
 * Which cells of a box stop sight, at a byte each. It starts opaque all over. Cells are numbered in
 * reading order, with rows padded to a power of two so that a number comes apart without dividing.
 */
export class SightMask {
  readonly bytes: Uint8Array;
  /** What a step down adds to a cell's number. */
  readonly stride: number;
  private readonly strideBits: number;

  /** Without `isOpaque`, it is for the mask's owner to fill in the bytes. */
  constructor(
    private readonly box: Box,
    private readonly isOpaque?: (x: number, y: number) => boolean,
  ) {
    this.strideBits = 32 - Math.clz32(box.width - 1);
    this.stride = 1 << this.strideBits;
    this.bytes = new Uint8Array(this.stride * box.height);
  }

  numberOf({ x, y }: Point): number {
    return (y - this.box.y) * this.stride + x - this.box.x;
  }

  /** Makes sure of `count` cells in a line, which are about to be read. */
  prepare(first: number, step: number, count: number): void {
    if (!this.isOpaque) return;
    for (let place = 0, cell = first; place < count; place++, cell += step) {
      this.bytes[cell] = this.isOpaque(this.xOf(cell), this.yOf(cell)) ? OPAQUE : CLEAR;
    }
  }

  /** Goes through the first `count` of a list of cells' numbers. */
  visit(cells: Int32Array, count: number, visit: Visit): void {
    for (let place = 0; place < count; place++) {
      const cell = cells[place] as number;
      visit(this.xOf(cell), this.yOf(cell));
    }
  }

  private xOf(cell: number): number {
    return (this.box.x + (cell & (this.stride - 1))) | 0;
  }

  private yOf(cell: number): number {
    return (this.box.y + (cell >> this.strideBits)) | 0;
  }
}
