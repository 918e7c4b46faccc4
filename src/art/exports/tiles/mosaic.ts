import { inBounds, type Point, type Size } from "../../../core/geometry.ts";
import { SIDE, Sprite } from "./sprite.ts";

const CLEAR = new Sprite();

/**
 * A picture made of squares, one to a cell. Cells that were painted alike share one sprite, so a
 * large map costs little more than its distinct squares, and those are its tile set.
 */
export class Mosaic implements Size {
  readonly width: number;
  readonly height: number;
  private readonly squares: Sprite[];
  private readonly drawings = new Map<string, Sprite[]>();
  private readonly byPixels = new Map<string, Sprite>();
  private readonly stacks = new Map<Sprite, Map<Sprite, Sprite>>();

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.squares = new Array<Sprite>(width * height).fill(CLEAR);
  }

  at({ x, y }: Point): Sprite {
    return this.squares[y * this.width + x] ?? CLEAR;
  }

  /**
   * Lays a drawing over what is there, from this cell to the right and down over as many whole
   * squares as it has. It is drawn once for each `key`, which must name all that it depends on.
   */
  lay(corner: Point, key: string, draw: () => Sprite, across = 1): void {
    const pieces = this.drawings.get(key) ?? this.cut(key, draw());
    pieces.forEach((piece, index) => {
      this.stack(corner.x + (index % across), corner.y + Math.floor(index / across), piece);
    });
  }

  private cut(key: string, drawing: Sprite): Sprite[] {
    const pieces: Sprite[] = [];
    for (let top = 0; top < drawing.height; top += SIDE) {
      for (let left = 0; left < drawing.width; left += SIDE) {
        pieces.push(this.shared(drawing.square(left, top)));
      }
    }
    this.drawings.set(key, pieces);
    return pieces;
  }

  private stack(x: number, y: number, over: Sprite): void {
    if (!inBounds(this, x, y)) return;
    const under = this.at({ x, y });
    const stacks = this.stacks.get(over) ?? new Map<Sprite, Sprite>();
    const stacked = stacks.get(under) ?? this.shared(under.square().draw(over));
    this.stacks.set(over, stacks.set(under, stacked));
    this.squares[y * this.width + x] = stacked;
  }

  private shared(square: Sprite): Sprite {
    const key = new Uint8Array(square.pixels.buffer).toBase64();
    const first = this.byPixels.get(key) ?? square;
    this.byPixels.set(key, first);
    return first;
  }
}
