import { blueOf, type Colour, greenOf, mix, redOf, rgb } from "../../core/colour.ts";
import { Dots } from "../../core/dots.ts";
import { type Box, cellsOf, distanceBetween, type Point } from "../../core/geometry.ts";
import { lerp } from "../../core/numbers.ts";
import type { Surface } from "../../core/surface.ts";

/** Braille dots to a unit, either way. */
const DOTS_PER_UNIT = 2;

/** Fine lines and soft light on a map, in square units: a cell is one across and two down. */
export class Ink {
  private readonly dots: Dots;

  constructor(private readonly view: Surface) {
    this.dots = new Dots(view);
  }

  dot({ x, y }: Point, colour: Colour): void {
    this.dots.plot(x * DOTS_PER_UNIT, y * DOTS_PER_UNIT, colour);
  }

  /** Lights the background round a point, `strength` of the way to `colour` at its middle. */
  glow(centre: Point, radius: number, colour: Colour, strength: number): void {
    for (const cell of cellsOf(boxOfDisc(centre, radius))) {
      const nearness = 1 - distanceBetween(middleOf(cell), centre) / radius;
      if (nearness > 0) this.view.tint(cell.x, cell.y, colour, strength * nearness ** 2);
    }
  }
}

/** One point for each dot of a straight line. */
export function pointsBetween(from: Point, to: Point): Point[] {
  const span = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const steps = Math.max(1, Math.round(span * DOTS_PER_UNIT));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: lerp(from.x, to.x, step / steps),
    y: lerp(from.y, to.y, step / steps),
  }));
}

/** The cell that holds a point. */
export function cellOf({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y / 2) };
}

/** The point in the middle of a cell. */
export function middleOf({ x, y }: Point): Point {
  return { x: x + 0.5, y: y * 2 + 1 };
}

/** The cells that a disc touches. */
export function boxOfDisc({ x, y }: Point, radius: number): Box {
  const first = cellOf({ x: x - radius, y: y - radius });
  const width = Math.max(1, Math.ceil(x + radius) - first.x);
  return { ...first, width, height: Math.max(1, Math.ceil((y + radius) / 2) - first.y) };
}

/** A colour with its hue made stronger, so that a faint wash of it doesn't turn grey. */
export function deepened(colour: Colour, depth: number): Colour {
  const peak = Math.max(redOf(colour), greenOf(colour), blueOf(colour));
  const deepen = (channel: number) => 255 * (channel / peak) ** depth;
  return rgb(deepen(redOf(colour)), deepen(greenOf(colour)), deepen(blueOf(colour)));
}

/** A colour as it would show at some `strength` over what is behind a cell. */
export function faded(view: Surface, { x, y }: Point, colour: Colour, strength: number): Colour {
  return mix(view.backgroundAt(x, y), colour, strength);
}
