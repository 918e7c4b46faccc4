/** A sign's stars, joined into its figure. */
import type { Surface } from "../../core/surface.ts";
import { figureOf } from "../../world/sky/signs.ts";
import type { Constellation } from "../../world/sky/types.ts";
import type { StarSystem } from "../../world/space/types.ts";
import { Ink, middleOf, pointsBetween } from "../maps/ink.ts";

export const FIGURE = { stroke: 0x7088dc, star: 0xd0dcff, litStroke: 0xd0a868, litStar: 0xfff4d8 };

/** `distance` is from 0 for a figure's nearest star to 1 for its furthest. */
export function starGlyph(distance: number): string {
  return distance < 0.6 ? "✦" : "•";
}

/** One figure, stretched to fill a view. */
export function paintSignFigure(view: Surface, system: StarSystem, sign: Constellation): void {
  const ink = new Ink(view);
  const stars = figureOf(system, sign).map(({ x, y }) => ({
    x: Math.round((1 - x) * (view.width - 1)),
    y: Math.round((1 - y) * (view.height - 1)),
    glyph: starGlyph(y),
  }));
  for (const [at, star] of stars.entries()) {
    const stroke = pointsBetween(middleOf(stars[at - 1] ?? star), middleOf(star));
    for (const point of stroke) ink.dot(point, FIGURE.litStroke);
  }
  for (const { x, y, glyph } of stars) view.put(x, y, glyph, FIGURE.litStar);
}
