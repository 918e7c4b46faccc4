/** The parts of the title's orrery that never move: the night, the sun and the brass dial. */

import { type Colour, mix } from "../../core/colour.ts";
import type { Size } from "../../core/geometry.ts";
import { smoothstep } from "../../core/numbers.ts";
import { Pixels } from "../../core/pixels.ts";
import { CloudRows, gradient, lit, SAMPLE_REACH, supersampled } from "../paint.ts";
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

const DENSITY = { thinnest: 0.4, thickest: 0.85 };
/** From these distances, sunlight on the plane and the corona above it are too faint to show. */
const REACH = { sunlight: 1.4, corona: 0.65 };

/** Paints a picture `size` cells large. The game can't start until it has, so it does no idle sums. */
export function paintBackdrop(size: Size, plane: Plane): Pixels {
  const pixels = new Pixels(size.width, size.height * 2);
  const acrosses = new Float64Array(size.width).map(
    (_, x) => (x + 0.5 - plane.centre.x) / plane.radius,
  );
  const nebulae = NEBULAE.map((nebula) => ({
    ...nebula,
    clouds: new CloudRows(acrosses.map((across) => across * 1.8 + nebula.offset)),
  }));
  const night = new Int32Array(size.width);
  for (let y = 0; y < pixels.height; y++) {
    const down = (y + 0.5 - plane.centre.y) / plane.radius;
    night.fill(THEME.space);
    for (const { colour, offset, clouds } of nebulae) {
      addNebula(night, colour, clouds.at(down * 2.6 + offset), acrosses, down);
    }
    for (let x = 0; x < pixels.width; x++) pixels.set(x, y, pixelAt(plane, x, y, night[x] ?? 0));
  }
  return pixels;
}

/** Lights a row of the night. The clouds thin out away from a band that slants behind the sun. */
function addNebula(
  night: Int32Array,
  tint: Colour,
  billows: Float64Array,
  acrosses: Float64Array,
  down: number,
): void {
  for (let x = 0; x < night.length; x++) {
    const billow = billows[x] ?? 0;
    if (billow <= DENSITY.thinnest) continue;
    const nearness = 1 - smoothstep(0.2, 0.85, Math.abs(down + (acrosses[x] ?? 0) * 0.25));
    const density = smoothstep(DENSITY.thinnest, DENSITY.thickest, billow);
    night[x] = lit(night[x] ?? 0, tint, density * nearness * 0.7);
  }
}

function pixelAt(plane: Plane, x: number, y: number, night: Colour): Colour {
  const distance = plane.distanceAt(x + 0.5, y + 0.5);
  const gap = plane.gapAt(x + 0.5, y + 0.5);
  const behind = glowing(night, distance, gap);
  if (gap <= SUN_RADIUS + 1 / plane.radius) return sunPixel(plane, x, y, behind);
  const blur = SAMPLE_REACH / plane.radius / plane.flatness;
  const reach = blur + DIAL.thickness / plane.flatness;
  if (!isOnRing(distance, reach)) return behind;
  const isByDial =
    isOnRing(distance, blur) || isOnRing(edgeDistanceAt(plane, x + 0.5, y + 0.5), blur);
  return isByDial ? dialPixel(plane, x, y, behind) : behind;
}

function sunPixel(plane: Plane, x: number, y: number, behind: Colour): Colour {
  return supersampled((u, v) => sunAt(plane, u, v) ?? dialAt(plane, u, v) ?? behind, x, y);
}

function dialPixel(plane: Plane, x: number, y: number, behind: Colour): Colour {
  return supersampled((u, v) => dialAt(plane, u, v) ?? behind, x, y);
}

/** The night, under the dial's enamel and in the sun's light. */
function glowing(night: Colour, distance: number, gap: number): Colour {
  let colour = distance < DIAL.outer ? mix(night, ENAMEL, 0.7) : night;
  if (distance < REACH.sunlight) colour = lit(colour, SUNLIGHT, 0.9 * Math.exp(-distance * 4.5));
  if (gap > REACH.corona) return colour;
  const height = Math.max(0, gap - SUN_RADIUS);
  return lit(colour, CORONA, 0.6 * Math.exp(-height * 30) + 0.22 * Math.exp(-height * 9));
}

function sunAt(plane: Plane, x: number, y: number): Colour | undefined {
  const out = plane.gapAt(x, y) / SUN_RADIUS;
  return out < 1 ? gradient(SUN, out ** 2) : undefined;
}

/** A flat ring with a darker edge below it, polished so that the light runs round it. */
function dialAt(plane: Plane, x: number, y: number): Colour | undefined {
  const isOnTop = isOnRing(plane.distanceAt(x, y), 0);
  if (!isOnTop && !isOnRing(edgeDistanceAt(plane, x, y), 0)) return undefined;
  return gradient(BRASS, shineAt(plane.angleAt(x, y)) * (isOnTop ? 1 : 0.4));
}

/** How far from the centre a pixel is, on the plane of the dial's underside. */
function edgeDistanceAt(plane: Plane, x: number, y: number): number {
  return plane.distanceAt(x, y - DIAL.thickness * plane.radius);
}

function isOnRing(distance: number, margin: number): boolean {
  return distance > DIAL.inner - margin && distance < DIAL.outer + margin;
}

function shineAt(angle: number): number {
  const gleam = Math.cos(angle - 2.2) ** 8;
  return 0.46 + 0.16 * Math.sin(angle) + 0.34 * gleam;
}
