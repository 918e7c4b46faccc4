import { TERRAIN, type Terrain } from "../../../content/vault/terrain.ts";
import {
  type Box,
  boundsOf,
  cellsOf,
  inBounds,
  inset,
  type Point,
  type Size,
} from "../../../core/geometry.ts";
import { cutIntoRows } from "../../../core/text-map.ts";

/** The cells of a level while it is being dug. All start as rock. */
export class Draft {
  private readonly cells: Terrain[];

  /** All but the outermost cells, which are never dug. */
  readonly inside: Box;

  constructor(readonly size: Size) {
    this.inside = inset(boundsOf(size), 1);
    this.cells = new Array<Terrain>(size.width * size.height).fill("rock");
  }

  at({ x, y }: Point): Terrain | undefined {
    return inBounds(this.size, x, y) ? this.cells[y * this.size.width + x] : undefined;
  }

  put({ x, y }: Point, terrain: Terrain): void {
    this.cells[y * this.size.width + x] = terrain;
  }

  fill(box: Box, terrain: Terrain): void {
    for (const cell of cellsOf(box)) this.put(cell, terrain);
  }

  /** A floor, with walls on the edge of the box. */
  wallIn(box: Box): void {
    this.fill(box, "wallAcross");
    this.fill(inset(box, 0, 1), "wallDown");
    this.fill(inset(box, 1), "floor");
  }

  /** In reading order. */
  allOf(terrain: Terrain): Point[] {
    const { width } = this.size;
    const found: Point[] = [];
    this.cells.forEach((each, index) => {
      if (each === terrain) found.push({ x: index % width, y: Math.floor(index / width) });
    });
    return found;
  }

  rows(): string[] {
    return cutIntoRows(this.cells.map((terrain) => TERRAIN[terrain]).join(""), this.size);
  }
}
