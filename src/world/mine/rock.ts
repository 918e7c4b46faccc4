import { cellsBeside, FOUR_WAYS, inBounds, type Point, type Size } from "../../core/geometry.ts";
import { cutIntoRows } from "../../core/text-map.ts";
import { MINE_TILES, type MineTile } from "./types.ts";

/** The cells of a floor while it is being dug. All start as wall. */
export class Rock implements Size {
  readonly width: number;
  readonly height: number;
  private readonly cells: MineTile[];

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.cells = new Array<MineTile>(width * height).fill("wall");
  }

  indexOf({ x, y }: Point): number {
    return y * this.width + x;
  }

  at(cell: Point): MineTile {
    return inBounds(this, cell.x, cell.y) ? (this.cells[this.indexOf(cell)] as MineTile) : "wall";
  }

  put(cell: Point, tile: MineTile): void {
    this.cells[this.indexOf(cell)] = tile;
  }

  isOpen(cell: Point): boolean {
    return this.at(cell) !== "wall";
  }

  /** Whether a cell can be dug and still leave a wall round the floor. */
  holds({ x, y }: Point): boolean {
    return x > 0 && y > 0 && x < this.width - 1 && y < this.height - 1;
  }

  /** The open cells one step from this one. */
  waysFrom(cell: Point): Point[] {
    return cellsBeside(cell, FOUR_WAYS).filter((next) => this.isOpen(next));
  }

  rows(): string[] {
    return cutIntoRows(this.cells.map((tile) => MINE_TILES[tile]).join(""), this);
  }
}
