/** How an outline is painted, and where. */
import type { Colour } from "../../../core/colour.ts";
import type { Point } from "../../../core/geometry.ts";
import { type Attributes, element, group, hex, short } from "./markup.ts";

export function filled(colour: Colour, opacity?: number): Attributes {
  return { fill: hex(colour), "fill-opacity": opacity };
}

/** Unfilled, unless `filled` is spread after it. */
export function stroked(colour: Colour, width: number, opacity?: number): Attributes {
  return { fill: "none", stroke: hex(colour), "stroke-width": width, "stroke-opacity": opacity };
}

/** One colour of a gradient. */
export function stop(offset: number, colour: Colour, opacity: number): string {
  return element("stop", { offset, "stop-color": hex(colour), "stop-opacity": opacity });
}

export function movedTo({ x, y }: Point): Attributes {
  return { transform: `translate(${short(x)} ${short(y)})` };
}

/** Markup that was drawn about 0,0, moved to a point. */
export function placed(at: Point, ...children: string[]): string {
  return group(movedTo(at), ...children);
}
