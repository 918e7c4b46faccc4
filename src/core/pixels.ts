import type { Colour } from "./colour.ts";
import { inBounds } from "./geometry.ts";
import { BLANK, UPPER_HALF } from "./glyphs.ts";
import { type Cells, Surface } from "./surface.ts";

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

  /** The cells of a picture that is nowhere clear. Pasting them is far quicker than `drawOn`. */
  opaqueCells(): Cells {
    const { colours, width } = this;
    const { cells } = Surface.blank(width, this.height >> 1);
    const { glyphs, foregrounds, backgrounds } = cells;
    for (let row = 0; row < cells.height; row++) {
      foregrounds.set(colours.subarray(2 * row * width, (2 * row + 1) * width), row * width);
      backgrounds.set(colours.subarray((2 * row + 1) * width, (2 * row + 2) * width), row * width);
    }
    for (let index = 0; index < glyphs.length; index++) {
      if (foregrounds[index] !== backgrounds[index]) glyphs[index] = UPPER_HALF;
    }
    return cells;
  }

  /** Draws the picture with its top left in a cell. What is behind shows where it is clear. */
  drawOn(surface: Surface, left: number, top: number): void {
    const { colours, width } = this;
    const lastRow = Math.min(Math.ceil(this.height / 2), surface.height - top);
    const lastColumn = Math.min(this.width, surface.width - left);
    for (let row = Math.max(0, -top); row < lastRow; row++) {
      for (let x = Math.max(0, -left); x < lastColumn; x++) {
        const upper = colours[row * 2 * width + x] ?? CLEAR;
        const lower = colours[(row * 2 + 1) * width + x] ?? CLEAR;
        if (upper !== CLEAR && lower !== CLEAR)
          putHalves(surface, left + x, top + row, upper, lower);
        else if (upper !== lower) putOneHalf(surface, left + x, top + row, upper, lower);
      }
    }
  }
}

/** The half that is clear shows what is behind. */
function putOneHalf(surface: Surface, x: number, y: number, upper: number, lower: number): void {
  const behind = surface.backgroundAt(x, y);
  putHalves(surface, x, y, upper === CLEAR ? behind : upper, lower === CLEAR ? behind : lower);
}

/** Paints the two halves of one cell. */
export function putHalves(
  surface: Surface,
  x: number,
  y: number,
  upper: Colour,
  lower: Colour,
): void {
  surface.putCode(x, y, upper === lower ? BLANK : UPPER_HALF, upper, lower);
}
