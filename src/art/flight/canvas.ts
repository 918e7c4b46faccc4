import type { Colour } from "../../core/colour.ts";
import { Dots } from "../../core/dots.ts";
import { type Box, inBounds, type Point } from "../../core/geometry.ts";
import { BLANK } from "../../core/glyphs.ts";
import { putHalves } from "../../core/pixels.ts";
import { type Line, lineWidth } from "../../core/spans.ts";
import { Surface } from "../../core/surface.ts";
import type { Stitch } from "../space/stitches.ts";
import { OPAQUE, type Sprite } from "./sprite.ts";

/** A sprite's pixel that hides this much also hides any glyph in its cell. */
const HIDES_GLYPHS = 110;
/** Glows come in this many strengths, so that their faint edges don't change on every frame. */
const GLOW_STEPS = 16;
/** In 256ths: how much light is left behind a label. */
const BEHIND_LABELS = 64;

/**
 * The view as it is being painted, from back to front: half-block pixels that can be blended, with
 * glyphs on top of them. Positions are in pixels.
 */
export class Canvas {
  readonly width: number;
  readonly height: number;
  /** In cells. Its backgrounds are ignored. */
  readonly glyphs: Surface;
  private readonly pixels: Int32Array;
  private dots: Dots;

  constructor(columns: number, rows: number) {
    this.width = columns;
    this.height = 2 * rows;
    this.glyphs = Surface.blank(columns, rows);
    this.pixels = new Int32Array(this.width * this.height);
    this.dots = new Dots(this.glyphs);
  }

  /** Starts afresh, with a colour for each cell from a larger picture that is `stride` cells wide. */
  begin(colours: Int32Array, first: number, stride: number): void {
    const { width, pixels } = this;
    for (let row = 0; row < this.glyphs.height; row++) {
      const line = colours.subarray(first + row * stride, first + row * stride + width);
      pixels.set(line, 2 * row * width);
      pixels.set(line, (2 * row + 1) * width);
    }
    this.glyphs.cells.glyphs.fill(BLANK);
    this.dots = new Dots(this.glyphs);
  }

  /** Whether anything within `reach` of a point would show. */
  shows({ x, y }: Point, reach = 0): boolean {
    return x >= -reach && y >= -reach && x < this.width + reach && y < this.height + reach;
  }

  draw(sprite: Sprite, centre: Point): void {
    const left = Math.round(centre.x) - (sprite.width >> 1);
    const top = Math.round(centre.y) - (sprite.height >> 1);
    const [from, to] = [Math.max(0, -left), Math.min(sprite.width, this.width - left)];
    for (let y = Math.max(0, -top); y < Math.min(sprite.height, this.height - top); y++) {
      this.drawRow(sprite, y * sprite.width + from, left + from, top + y, to - from);
    }
  }

  /** Adds light that fades to nothing at `radius`. */
  glow(centre: Point, radius: number, colour: Colour, strength = 1): void {
    for (let y = Math.ceil(centre.y - radius); y <= centre.y + radius; y++) {
      for (let x = Math.ceil(centre.x - radius); x <= centre.x + radius; x++) {
        const near = 1 - ((x - centre.x) ** 2 + (y - centre.y) ** 2) / radius ** 2;
        if (near > 0) this.light(x, y, colour, near * near * strength);
      }
    }
  }

  /** Adds a share of a colour to one pixel. */
  light(x: number, y: number, colour: Colour, share: number): void {
    if (!inBounds(this, x, y)) return;
    const index = y * this.width + x;
    const stepped = Math.round(Math.min(1, share) * GLOW_STEPS) / GLOW_STEPS;
    this.pixels[index] = added(this.pixels[index] ?? 0, colour, stepped * 256);
  }

  /** Raises a braille dot, which is a quarter the size of a pixel. */
  dot({ x, y }: Point, colour: Colour): void {
    this.dots.plot(2 * x + 1, 2 * y + 1, colour);
  }

  put(at: Point, text: string, colour: Colour): void {
    const { x, y } = cellAt(at);
    this.glyphs.write(x, y, text, colour);
  }

  stitch(at: Point, { glyph, colour }: Stitch): void {
    if (glyph) this.put(at, glyph, colour);
    else this.dot(at, colour);
  }

  /** Writes from a cell, dimming what is behind so that it can be read on anything. */
  label(cell: Point, line: Line): void {
    const { width, height, pixels } = this;
    const right = Math.min(width, cell.x + lineWidth(line));
    for (let y = Math.max(0, 2 * cell.y); y < Math.min(height, 2 * cell.y + 2); y++) {
      for (let x = Math.max(0, cell.x); x < right; x++)
        pixels[y * width + x] = added(0, pixels[y * width + x] ?? 0, BEHIND_LABELS);
    }
    this.glyphs.writeLine(cell.x, cell.y, line);
  }

  /** Clears the stars from a box. */
  wipeGlyphs(box: Box): void {
    this.glyphs.part(inCells(box)).fill(0);
    this.dots = new Dots(this.glyphs);
  }

  copyTo(view: Surface): void {
    const { width, pixels } = this;
    const { glyphs, foregrounds } = this.glyphs.cells;
    for (let row = 0; row < this.glyphs.height; row++) {
      for (let x = 0; x < width; x++) {
        const upper = pixels[2 * row * width + x] ?? 0;
        const lower = pixels[(2 * row + 1) * width + x] ?? 0;
        const glyph = glyphs[row * width + x] ?? BLANK;
        if (glyph === BLANK) putHalves(view, x, row, upper, lower);
        else view.putCode(x, row, glyph, foregrounds[row * width + x] ?? 0, halfway(upper, lower));
      }
    }
  }

  private drawRow(sprite: Sprite, first: number, x: number, y: number, length: number): void {
    const { pixels } = this;
    const { glyphs } = this.glyphs.cells;
    const pixel = y * this.width + x;
    const cell = (y >> 1) * this.width + x;
    for (let step = 0; step < length; step++) {
      const cover = sprite.covers[first + step] ?? 0;
      const colour = sprite.colours[first + step] ?? 0;
      if (cover === OPAQUE) pixels[pixel + step] = colour;
      else if (cover > 0 || colour > 0) {
        pixels[pixel + step] = added(colour, pixels[pixel + step] ?? 0, 256 - cover);
      }
      if (cover >= HIDES_GLYPHS) glyphs[cell + step] = BLANK;
    }
  }
}

/** The cell that a point shows in. */
export function cellAt({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) >> 1 };
}

/** A cell's middle, in pixels. */
export function middleOf({ x, y }: Point): Point {
  return { x, y: 2 * y + 0.5 };
}

export function inCells({ x, y, width, height }: Box): Box {
  return { x, y: y >> 1, width, height: height >> 1 };
}

/** `base` plus so many 256ths of `extra`. */
function added(base: Colour, extra: Colour, parts: number): Colour {
  const red = Math.min(255, (base >> 16) + (((extra >> 16) * parts) >> 8));
  const green = Math.min(255, ((base >> 8) & 0xff) + ((((extra >> 8) & 0xff) * parts) >> 8));
  const blue = Math.min(255, (base & 0xff) + (((extra & 0xff) * parts) >> 8));
  return (red << 16) | (green << 8) | blue;
}

function halfway(a: Colour, b: Colour): Colour {
  return (a & b) + (((a ^ b) & 0xfefefe) >> 1);
}
