/** What the charts of the galaxy, a system and a sky are all drawn with. */
import type { Colour } from "../../../../core/colour.ts";
import type { Point, Size } from "../../../../core/geometry.ts";
import { speckle } from "../../../noise.ts";
import { THEME } from "../../../theme.ts";
import { type Attributes, element, group, hex } from "../markup.ts";
import { stop } from "../paints.ts";

/** A chart is drawn at its own size when a cell is this many pixels wide. */
const USUAL_CELL = 10;
/** Square units of sky to each faint star. */
const SKY_PER_STAR = 3200;

/** Pixels to a unit. */
export function scaleFor(cellSize = USUAL_CELL): number {
  return cellSize / USUAL_CELL;
}

export function circle({ x, y }: Point, radius: number, attributes: Attributes): string {
  return element("circle", { cx: x, cy: y, r: radius, ...attributes });
}

/** Defines a fill that fades from its middle to nothing. */
export function glow(id: string, colour: Colour, strength: number): string {
  const stops = [0, 0.15, 0.3, 0.5, 0.75, 1].map((offset) =>
    stop(offset, colour, strength * (1 - offset) ** 2.4),
  );
  return element("radialGradient", { id }, ...stops);
}

/** The night, with stars too faint to be taken for anything charted. */
export function nightSky({ width, height }: Size, grain: number): string {
  const stars = Array.from({ length: (width * height) / SKY_PER_STAR }, (_, star) => {
    const at = { x: speckle(star, grain) * width, y: speckle(grain, -star) * height };
    const brightness = speckle(star, -1) ** 3;
    return circle(at, 0.6 + 0.5 * brightness, { opacity: 0.2 + 0.4 * brightness });
  });
  const night = element("rect", { width, height, fill: hex(THEME.space) });
  return night + group({ fill: hex(THEME.text) }, ...stars);
}
