import { inBounds, type Point, type Size } from "./geometry.ts";

/** A set of the cells of one map, at a bit for each. Cells off the map are never in it. */
export class CellSet {
  readonly width: number;
  readonly height: number;
  private readonly words: Int32Array;

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.words = new Int32Array(Math.ceil((width * height) / 32));
  }

  static of(size: Size, cells: readonly Point[]): CellSet {
    const set = new CellSet(size);
    for (const { x, y } of cells) set.add(x, y);
    return set;
  }

  has(x: number, y: number): boolean {
    const cell = y * this.width + x;
    return inBounds(this, x, y) && (this.wordWith(cell) & bitOf(cell)) !== 0;
  }

  add(x: number, y: number): void {
    const cell = y * this.width + x;
    if (inBounds(this, x, y)) this.words[cell >> 5] = this.wordWith(cell) | bitOf(cell);
  }

  private wordWith(cell: number): number {
    return this.words[cell >> 5] ?? 0;
  }
}

function bitOf(cell: number): number {
  return 1 << (cell & 31);
}
