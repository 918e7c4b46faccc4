/** The fine marks that constellations are drawn with. */
import type { Colour } from "../../core/colour.ts";
import { distanceBetween, type Point } from "../../core/geometry.ts";
import { lerp } from "../../core/numbers.ts";

/** A braille dot, unless it has a glyph. It is placed in pixels. */
export interface Stitch extends Point {
  colour: Colour;
  glyph?: string;
}

/** A dotted line, without its ends. */
export function dotsBetween(from: Point, to: Point, spacing: number, colour: Colour): Stitch[] {
  const steps = Math.round(distanceBetween(from, to) / spacing);
  return Array.from({ length: Math.max(0, steps - 1) }, (_, index) => {
    const share = (index + 1) / steps;
    return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), colour };
  });
}

export interface FigureLook {
  stroke: Colour;
  /** In pixels, between the dots of a stroke. */
  spacing: number;
  star: Colour;
  glyph: string;
}

/** Stars, each joined to the one before. */
export function stitchFigure(stars: readonly Point[], look: FigureLook): Stitch[] {
  const { stroke, spacing, glyph } = look;
  return [
    ...stars.flatMap((star, at) => dotsBetween(stars[at - 1] ?? star, star, spacing, stroke)),
    ...stars.map((star) => ({ ...star, colour: look.star, glyph })),
  ];
}
