import { type Colour, mix, scale } from "../../core/colour.ts";
import type { Surface } from "../../core/surface.ts";

const SHADOW = 0.24;
const HIGHLIGHT = 0.12;

/** Draws a creature or a thing in its own small shadow, so that it stands out on the brightest floor. */
export function paintFigure(
  view: Surface,
  x: number,
  y: number,
  glyph: string,
  colour: Colour,
): void {
  view.put(x, y, glyph, mix(colour, 0xffffff, HIGHLIGHT), scale(view.backgroundAt(x, y), SHADOW));
}
