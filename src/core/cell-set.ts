import { inBounds, type Size } from "./geometry.ts";

/** A set of the cells of one map. Cells off the map are never in it. */
export class CellSet {
  private readonly members: Uint8Array;

  constructor(private readonly size: Size) {
    this.members = new Uint8Array(size.width * size.height);
  }

  has(x: number, y: number): boolean {
    return inBounds(this.size, x, y) && this.members[y * this.size.width + x] === 1;
  }

  add(x: number, y: number): void {
    if (inBounds(this.size, x, y)) this.members[y * this.size.width + x] = 1;
  }
}
