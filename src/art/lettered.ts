/** Small pictures that are typed out: a row of letters for each row of pixels, and an ink for each letter. */
import type { Colour } from "../core/colour.ts";
import type { Point } from "../core/geometry.ts";
import type { Pixels } from "../core/pixels.ts";

export type Drawing = readonly string[];

/** A letter with no ink is clear. */
export type Inks = Readonly<Partial<Record<string, Colour>>>;

interface Inked extends Point {
  colour: Colour;
}

export function widthOf(drawing: Drawing): number {
  return drawing[0]?.length ?? 0;
}

/** The pixels that aren't clear, in reading order, with the drawing's top left at `corner`. */
export function inked(drawing: Drawing, inks: Inks, corner: Point): Inked[] {
  const pixels: Inked[] = [];
  for (const [down, row] of drawing.entries()) {
    for (let across = 0; across < row.length; across++) {
      const colour = inks[row.charAt(across)];
      if (colour !== undefined) pixels.push({ x: corner.x + across, y: corner.y + down, colour });
    }
  }
  return pixels;
}

export function stamp(pixels: Pixels, drawing: Drawing, inks: Inks, corner: Point): void {
  for (const { x, y, colour } of inked(drawing, inks, corner)) pixels.set(x, y, colour);
}
