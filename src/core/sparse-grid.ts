import type { Size } from "./geometry.ts";

const PAGE_BITS = 8;
const PAGE_CELLS = 1 << PAGE_BITS;

/**
 * A whole number for each cell of a map, 0 until it is set. Memory is taken a page at a time, so
 * marking a corner of a huge map costs little. Cells must be on the map.
 */
export class SparseGrid {
  private readonly width: number;
  private readonly pages: (Int32Array | undefined)[];

  constructor({ width, height }: Size) {
    this.width = width;
    this.pages = new Array(Math.ceil((width * height) / PAGE_CELLS));
  }

  get(x: number, y: number): number {
    const cell = y * this.width + x;
    return this.pages[cell >> PAGE_BITS]?.[cell & (PAGE_CELLS - 1)] ?? 0;
  }

  set(x: number, y: number, value: number): void {
    const cell = y * this.width + x;
    const page = this.pages[cell >> PAGE_BITS] ?? new Int32Array(PAGE_CELLS);
    this.pages[cell >> PAGE_BITS] = page;
    page[cell & (PAGE_CELLS - 1)] = value;
  }
}
