/** The parts of the title's orrery that never move: the night, the sun and the brass dial. */
import { type Colour, mix } from "../../core/colour.ts";
import type { Size } from "../../core/geometry.ts";
import { smoothstep } from "../../core/numbers.ts";
import { Pixels } from "../../core/pixels.ts";
import { CloudRows } from "../noise.ts";
import { gradient, lit, supersampled } from "../shaders.ts";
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
const REACH = { sunlight: 1.22, corona: 0.63 };
/** From this gap, the sun's light changes too slowly for the halves of a cell to be told apart. */
const EVEN_LIGHT = 0.4;
const EDGE_SHINE = 0.4;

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
  for (let y = 0; y < pixels.height; y += 2) {
    const down = (y + 1 - plane.centre.y) / plane.radius;
    night.fill(THEME.space);
    for (const { colour, offset, clouds } of nebulae) {
      addNebula(night, colour, clouds.at(down * 2.6 + offset), acrosses, down);
    }
    for (let x = 0; x < pixels.width; x++) paintCell(pixels, plane, x, y, night[x] ?? 0);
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

/** Away from the sun and the dial a cell has one colour, which is half as much to paint and to send. */
function paintCell(pixels: Pixels, plane: Plane, x: number, y: number, night: Colour): void {
  const distance = plane.distanceAt(x + 0.5, y + 1);
  const gap = plane.gapAt(x + 0.5, y + 1);
  const isEven = gap > EVEN_LIGHT && !isByDial(plane, distance, 1);
  const upper = isEven ? glowing(night, distance, gap) : pixelAt(plane, x, y, night);
  pixels.set(x, y, upper);
  pixels.set(x, y + 1, isEven ? upper : pixelAt(plane, x, y + 1, night));
}

function pixelAt(plane: Plane, x: number, y: number, night: Colour): Colour {
  const distance = plane.distanceAt(x + 0.5, y + 0.5);
  const gap = plane.gapAt(x + 0.5, y + 0.5);
  const behind = glowing(night, distance, gap);
  if (gap <= SUN_RADIUS + 1 / plane.radius) return sunPixel(plane, x, y, behind);
  return isByDial(plane, distance, 0.5) ? dialAt(plane, x + 0.5, y + 0.5, behind) : behind;
}

/** Whether the dial or its edge may come within so many pixels of a place. */
function isByDial(plane: Plane, distance: number, pixels: number): boolean {
  const margin = (pixels / plane.radius + DIAL.thickness) / plane.flatness;
  return distance > DIAL.inner - margin && distance < DIAL.outer + margin;
}

/** The night, under the dial's enamel and in the sun's light. */
function glowing(night: Colour, distance: number, gap: number): Colour {
  let colour = distance < DIAL.outer ? mix(night, ENAMEL, 0.7) : night;
  if (distance < REACH.sunlight) colour = lit(colour, SUNLIGHT, 0.9 * Math.exp(-distance * 4.5));
  if (gap > REACH.corona) return colour;
  const height = Math.max(0, gap - SUN_RADIUS);
  return lit(colour, CORONA, 0.6 * Math.exp(-height * 30) + 0.22 * Math.exp(-height * 9));
}

function sunPixel(plane: Plane, x: number, y: number, behind: Colour): Colour {
  const sunAt = (u: number, v: number) => {
    const out = plane.gapAt(u, v) / SUN_RADIUS;
    return out < 1 ? gradient(SUN, out ** 2) : behind;
  };
  return supersampled(sunAt, x, y);
}

/** A flat ring with a darker edge below it, polished so that the light runs round it. */
function dialAt(plane: Plane, x: number, y: number, behind: Colour): Colour {
  const angle = plane.angleAt(x, y);
  const span = plane.pixelSpanAt(angle);
  const distance = plane.distanceAt(x, y);
  const drop = distance - plane.distanceAt(x, y - DIAL.thickness * plane.radius);
  const whole = cover(
    distance,
    span,
    DIAL.inner + Math.min(0, drop),
    DIAL.outer + Math.max(0, drop),
  );
  if (whole === 0) return behind;
  const top = cover(distance, span, DIAL.inner, DIAL.outer);
  const shine = shineAt(angle);
  const brass = mix(gradient(BRASS, shine * EDGE_SHINE), gradient(BRASS, shine), top / whole);
  return mix(behind, brass, whole);
}

/** The share of a pixel that lies between two distances, if it reaches across `span` about `middle`. */
function cover(middle: number, span: number, inner: number, outer: number): number {
  const covered = Math.min(outer, middle + span / 2) - Math.max(inner, middle - span / 2);
  return Math.max(0, covered) / span;
}

function shineAt(angle: number): number {
  const gleam = Math.cos(angle - 2.2) ** 8;
  return 0.46 + 0.16 * Math.sin(angle) + 0.34 * gleam;
}
