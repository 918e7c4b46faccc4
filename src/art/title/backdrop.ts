/** The parts of the title's orrery that never move: the night, the sun and the brass dial. */

import { type Colour, mix } from "../../core/colour.ts";
import type { Size } from "../../core/geometry.ts";
import { smoothstep } from "../../core/numbers.ts";
import { Pixels } from "../../core/pixels.ts";
import { clouds, gradient, lit, supersampled } from "../paint.ts";
import { THEME } from "../theme.ts";
import type { Plane } from "./plane.ts";

export const BRASS = [0x2a1c10, 0x6a4820, 0xb88438, 0xf0c070, 0xfff0c8];
/** Lengths are shares of the orrery's radius. */
export const SUN_RADIUS = 0.1;
export const DIAL = { inner: 0.955, outer: 1, thickness: 0.022 };

const SUN = [0xfffef0, 0xfff8d0, 0xffe488, 0xffb040];
const CORONA = 0xff8a28;
const SUNLIGHT = 0x80502c;
const ENAMEL = 0x0a1c50;
const NEBULAE = [
  { colour: 0x123060, offset: 3 },
  { colour: 0x341850, offset: 41 },
];

/** Paints a picture `size` cells large. */
export function paintBackdrop(size: Size, plane: Plane): Pixels {
  const pixels = new Pixels(size.width, size.height * 2);
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) {
      const night = nightAt(plane, x + 0.5, y + 0.5);
      const shader = (u: number, v: number) => sunAt(plane, u, v) ?? dialAt(plane, u, v) ?? night;
      const isOpenSky = isClearOfWorks(plane, x + 0.5, y + 0.5);
      pixels.set(x, y, isOpenSky ? night : supersampled(shader, x, y));
    }
  }
  return pixels;
}

/** Whether neither the sun nor the dial comes within a pixel of a point. */
function isClearOfWorks(plane: Plane, x: number, y: number): boolean {
  const reach = (1 / plane.radius + DIAL.thickness) / plane.flatness;
  const { distance } = plane.locate(x, y);
  if (distance > DIAL.inner - reach && distance < DIAL.outer + reach) return false;
  return Math.hypot(x - plane.centre.x, y - plane.centre.y) > SUN_RADIUS * plane.radius + 1;
}

function nightAt(plane: Plane, x: number, y: number): Colour {
  const across = (x - plane.centre.x) / plane.radius;
  const down = (y - plane.centre.y) / plane.radius;
  const nearness = 1 - smoothstep(0.2, 0.85, Math.abs(down + across * 0.25));
  let colour: Colour = THEME.space;
  for (const { colour: tint, offset } of NEBULAE) {
    const density = smoothstep(0.4, 0.85, clouds(across * 1.8 + offset, down * 2.6 + offset));
    colour = lit(colour, tint, density * nearness * 0.7);
  }
  const { distance } = plane.locate(x, y);
  if (distance < DIAL.outer) colour = mix(colour, ENAMEL, 0.7);
  const height = Math.max(0, Math.hypot(across, down) - SUN_RADIUS);
  colour = lit(colour, SUNLIGHT, 0.9 * Math.exp(-distance * 4.5));
  return lit(colour, CORONA, 0.6 * Math.exp(-height * 30) + 0.22 * Math.exp(-height * 9));
}

function sunAt(plane: Plane, x: number, y: number): Colour | undefined {
  const out = Math.hypot(x - plane.centre.x, y - plane.centre.y) / (SUN_RADIUS * plane.radius);
  return out < 1 ? gradient(SUN, out ** 2) : undefined;
}

/** A flat ring with a darker edge below it, polished so that the light runs round it. */
function dialAt(plane: Plane, x: number, y: number): Colour | undefined {
  const isOnRing = (distance: number) => distance > DIAL.inner && distance < DIAL.outer;
  const { distance, angle } = plane.locate(x, y);
  if (isOnRing(distance)) return gradient(BRASS, shineAt(angle));
  const above = plane.locate(x, y - DIAL.thickness * plane.radius);
  return isOnRing(above.distance) ? gradient(BRASS, shineAt(angle) * 0.4) : undefined;
}

function shineAt(angle: number): number {
  const gleam = Math.cos(angle - 2.2) ** 8;
  return 0.46 + 0.16 * Math.sin(angle) + 0.34 * gleam;
}
