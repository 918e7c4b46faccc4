import { type Box, boundsOf, type Point, type Size } from "../../../core/geometry.ts";
import type { CellTest } from "../../../core/sight.ts";
import { middleOf } from "../boxes.ts";
import { rectangle } from "./shapes.ts";

/** Lays a map's cells on the page, each `unit` wide and, as in the game, twice as tall. */
export class Grid {
  readonly page: Box;

  constructor(
    readonly size: Size,
    readonly unit: number,
  ) {
    this.page = this.box(boundsOf(size));
  }

  /** The top left of a cell, or any point between. */
  point({ x, y }: Point): Point {
    return { x: x * this.unit, y: y * this.unit * 2 };
  }

  box(cells: Box): Box {
    const { x: width, y: height } = this.point({ x: cells.width, y: cells.height });
    return { ...this.point(cells), width, height };
  }

  middle({ x, y }: Point): Point {
    return middleOf(this.box({ x, y, width: 1, height: 1 }));
  }

  cells(test: CellTest): Point[] {
    const found: Point[] = [];
    for (let y = 0; y < this.size.height; y++) {
      for (let x = 0; x < this.size.width; x++) if (test(x, y)) found.push({ x, y });
    }
    return found;
  }

  /** Covers the cells that pass a test with few boxes, on the page. None is over `most` cells. */
  blocks(test: CellTest, most: Size = this.size): Box[] {
    const { width: across, height: down } = this.size;
    const isCovered = new Uint8Array(across * down);
    const isLeft: CellTest = (x, y) =>
      x < across && y < down && !isCovered[y * across + x] && test(x, y);
    const runFrom = (x: number, y: number, limit: number) => {
      let length = 0;
      while (length < limit && isLeft(x + length, y)) length++;
      return length;
    };

    const blocks: Box[] = [];
    for (const { x, y } of this.cells(test)) {
      const width = runFrom(x, y, most.width);
      if (width === 0) continue;
      let height = 0;
      for (; height < most.height && runFrom(x, y + height, width) === width; height++) {
        const start = (y + height) * across + x;
        isCovered.fill(1, start, start + width);
      }
      blocks.push(this.box({ x, y, width, height }));
    }
    return blocks;
  }

  /** The outline of exactly the cells that pass a test, to be filled. */
  area(test: CellTest): string {
    return this.blocks(test).map(rectangle).join("");
  }
}
