import type { Colour } from "./colour.ts";
import { inBounds } from "./geometry.ts";
import { BLANK, UPPER_HALF } from "./glyphs.ts";
import type { Surface } from "./surface.ts";

const CLEAR = -1;

/** A picture in half-blocks: two roughly square pixels to a cell, one above the other. */
export class Pixels {
  private readonly colours: Int32Array;

  /** Starts clear. `height` is in pixels, so twice the rows it will cover. */
  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.colours = new Int32Array(width * height).fill(CLEAR);
  }

  /** Undefined where the picture is clear. */
  get(x: number, y: number): Colour | undefined {
    const colour = inBounds(this, x, y) ? this.colours[y * this.width + x] : undefined;
    return colour === CLEAR ? undefined : colour;
  }

  set(x: number, y: number, colour: Colour): void {
    if (inBounds(this, x, y)) this.colours[y * this.width + x] = colour;
  }

  /** Draws the picture with its top left in a cell. What is behind shows where it is clear. */
  drawOn(surface: Surface, left: number, top: number): void {
    const lastRow = Math.min(Math.ceil(this.height / 2), surface.height - top);
    const lastColumn = Math.min(this.width, surface.width - left);
    for (let row = Math.max(0, -top); row < lastRow; row++) {
      for (let x = Math.max(0, -left); x < lastColumn; x++) {
        const upper = this.get(x, row * 2);
        const lower = this.get(x, row * 2 + 1);
        if (upper === undefined && lower === undefined) continue;
        const behind = surface.backgroundAt(left + x, top + row);
        putHalves(surface, left + x, top + row, upper ?? behind, lower ?? behind);
      }
    }
  }
}

/** Paints the two halves of one cell. */
export function putHalves(surface: Surface, x: number, y: number, upper: Colour, lower: Colour) {
  surface.putCode(x, y, upper === lower ? BLANK : UPPER_HALF, upper, lower);
}
