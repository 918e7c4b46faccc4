/** Small pictures that are typed out: a row of letters for each row of pixels, and an ink for each letter. */
import type { Colour } from "../core/colour.ts";
import type { Point } from "../core/geometry.ts";
import type { Pixels } from "../core/pixels.ts";

export type Drawing = readonly string[];

/** A letter with no ink is clear. */
export type Inks = Readonly<Partial<Record<string, Colour>>>;

export function widthOf(drawing: Drawing): number {
  return drawing[0]?.length ?? 0;
}

/** The pixels that aren't clear, in reading order, with the drawing's top left at `corner`. */
export function inked(drawing: Drawing, inks: Inks, corner: Point): (Point & { colour: Colour })[] {
  return drawing.flatMap((row, down) =>
    [...row].flatMap((letter, across) => {
      const colour = inks[letter];
      return colour === undefined ? [] : [{ x: corner.x + across, y: corner.y + down, colour }];
    }),
  );
}

export function stamp(pixels: Pixels, drawing: Drawing, inks: Inks, corner: Point): void {
  for (const { x, y, colour } of inked(drawing, inks, corner)) pixels.set(x, y, colour);
}
