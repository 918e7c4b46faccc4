/** What the effects of the turn-based games are drawn with. Points and radii are in cells of a map. */

import { type Colour, mix } from "../../core/colour.ts";
import { DOTS_ACROSS, DOTS_DOWN, Dots } from "../../core/dots.ts";
import type { Point } from "../../core/geometry.ts";
import { lerp } from "../../core/numbers.ts";
import type { Surface } from "../../core/surface.ts";
import type { Glow } from "../light.ts";

/** The colour of a blow that lands. */
export const STEEL = 0xffecb8;
/** Turning by this scatters things evenly without dice. */
export const GOLDEN_ANGLE = 2.39996;
/** Between the dots of a ring, in columns. */
const RING_SPACING = 0.7;

/** A light that dies away over an effect's life. */
export function fading({ x, y }: Point, colour: Colour, radius: number, strength: number) {
  return (progress: number): Glow => ({
    x,
    y,
    colour,
    radius,
    strength: strength * (1 - progress),
  });
}

/** How many rows a number has drifted from its cell. */
export function drifted(progress: number): number {
  return progress < 0.5 ? 1 : 2;
}

/** Plots dots round a cell of a map whose cells are `cellWidth` columns across. */
export class RadialPen {
  private readonly dots: Dots;

  constructor(
    map: Surface,
    private readonly centre: Point,
    private readonly cellWidth: number,
  ) {
    this.dots = new Dots(map);
  }

  plot(angle: number, radius: number, colour: Colour): void {
    const { x, y } = this.centre;
    const across = this.cellWidth * DOTS_ACROSS;
    const reach = radius * across;
    const middle = { x: (x + 0.5) * across, y: (y + 0.5) * DOTS_DOWN };
    this.dots.plot(middle.x + Math.cos(angle) * reach, middle.y + Math.sin(angle) * reach, colour);
  }

  /** A circle on its way from one radius to another, cooling from white. */
  ring(colour: Colour, from: number, to: number, progress: number): void {
    const radius = lerp(from, to, Math.sqrt(progress));
    const turn = RING_SPACING / this.cellWidth / Math.max(1, radius);
    const cooled = mix(0xffffff, colour, progress + 0.3);
    for (let angle = 0; angle < 2 * Math.PI; angle += turn) this.plot(angle, radius, cooled);
  }

  /** Dots that fly apart, the fastest to about `reach`. */
  sparks(colour: Colour, count: number, reach: number, progress: number): void {
    for (let spark = 0; spark < count; spark++) {
      const radius = reach * Math.sqrt(progress + 0.08) * (0.4 + (0.6 * spark) / count);
      this.plot(spark * GOLDEN_ANGLE + this.centre.x, radius, colour);
    }
  }
}
