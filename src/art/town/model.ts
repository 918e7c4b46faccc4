import type { Colour } from "../../core/colour.ts";
import { type Box, cellsOf, inBounds, type Point, type Size } from "../../core/geometry.ts";
import { glyphCode } from "../../core/glyphs.ts";
import type { Glow } from "../light.ts";

/** How much of the low sun, in the west-north-west, falls on a slope that faces each way. */
export const SUN = {
  flat: 1,
  west: 1.5,
  north: 1.25,
  south: 0.58,
  front: 0.42,
  east: 0.25,
} as const;
/** In place of a share of the sun: it gives its own light, and takes no other. */
export const SHINES = -1;

/** What a cell's glyph is. */
export const INK = {
  /** The grain of a surface: a shade of it, which gives way to any edge in the cell. */
  grain: 1,
  /** A thing, in the light that falls there. */
  lit: 2,
  /** A light or a sign, at its own brightness. */
  bright: 3,
} as const;

type InkKind = (typeof INK)[keyof typeof INK];

/** A city modelled in half-cells, before it is lit. `height` is in pixels, two to a row. */
export class Model {
  readonly width: number;
  readonly height: number;
  readonly colours: Uint32Array;
  readonly sunward: Float32Array;
  /** How high each pixel stands: the length of its shadow on the ground. */
  readonly rises: Float32Array;
  /** These have an entry for each cell. A grain's ink is its brightness, in hundredths. */
  readonly glyphs: Uint32Array;
  readonly inks: Uint32Array;
  readonly inkKinds: Uint8Array;
  /** In cells. */
  readonly glows: Glow[] = [];

  constructor(readonly size: Size) {
    const cells = size.width * size.height;
    this.width = size.width;
    this.height = size.height * 2;
    this.colours = new Uint32Array(cells * 2);
    this.sunward = new Float32Array(cells * 2);
    this.rises = new Float32Array(cells * 2);
    this.glyphs = new Uint32Array(cells);
    this.inks = new Uint32Array(cells);
    this.inkKinds = new Uint8Array(cells);
  }

  pixel(x: number, y: number, colour: Colour, sunward: number = SUN.flat, rise = 0): void {
    if (!inBounds(this, x, y)) return;
    const index = y * this.width + x;
    this.colours[index] = colour;
    this.sunward[index] = sunward;
    this.rises[index] = rise;
    if (rise > 0) this.inkKinds[(y >> 1) * this.width + x] = 0;
  }

  /** Both halves of a cell. */
  cell(x: number, y: number, colour: Colour, sunward: number = SUN.flat, rise = 0): void {
    this.pixel(x, y * 2, colour, sunward, rise);
    this.pixel(x, y * 2 + 1, colour, sunward, rise);
  }

  /** Darkens the ground in a cell, so that a glyph stands out from it. */
  shade(x: number, y: number): void {
    for (const half of [0, 1]) this.sunward[(y * 2 + half) * this.width + x] = SUN.south;
  }

  mark(x: number, y: number, glyph: string, ink: number, kind: InkKind = INK.lit): void {
    if (!inBounds(this.size, x, y) || glyph === " ") return;
    const index = y * this.width + x;
    this.glyphs[index] = glyphCode(glyph);
    this.inks[index] = ink;
    this.inkKinds[index] = kind;
  }

  grain(x: number, y: number, glyph: string, brightness: number): void {
    this.mark(x, y, glyph, Math.round(brightness * 100), INK.grain);
  }
}

/** The pixels of a box of cells. */
export function inPixels({ x, y, width, height }: Box): Box {
  return { x, y: y * 2, width, height: height * 2 };
}

/** The sun on a ball, at a point that is `across` and `down` from its middle, in radii. In few tones. */
export function sunOnBall(across: number, down: number): number {
  const up = Math.sqrt(Math.max(0, 1 - across * across - down * down));
  return Math.round(Math.max(0, 0.25 + 0.8 * up - across - 0.65 * down) * 3) / 3;
}

/** Each pixel of a box, and how far it is from the middle of the ball that fills it, in radii. */
export function pixelsOfBall(box: Box): (Point & { across: number; down: number })[] {
  return cellsOf(box).map(({ x, y }) => ({
    x,
    y,
    across: (2 * (x - box.x) + 1) / box.width - 1,
    down: (2 * (y - box.y) + 1) / box.height - 1,
  }));
}
