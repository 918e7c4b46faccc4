/** What the title's pictures are painted with: functions from a point to a colour. */
import { type Colour, mix, rgb } from "../core/colour.ts";
import { clamp } from "../core/numbers.ts";
import { speckle } from "./stars.ts";

export type Shader = (x: number, y: number) => Colour;

const SAMPLE_OFFSETS = [1 / 6, 1 / 2, 5 / 6];
const SAMPLES = SAMPLE_OFFSETS.length ** 2;
/** No sample is further than this from the middle of its pixel. */
export const SAMPLE_REACH = 0.48;
const OCTAVES = 4;
/** What the octaves would add up to, if each were at its highest. */
const ALL_OCTAVES = 2 - 2 ** (1 - OCTAVES);
/** Light weaker than this can't move a channel by one step. */
const TOO_FAINT = 1 / 512;

/** The mean colour of the pixel whose top left is at a point, from nine samples. */
export function supersampled(shader: Shader, x: number, y: number): Colour {
  let red = 0;
  let green = 0;
  let blue = 0;
  for (let row = 0; row < SAMPLE_OFFSETS.length; row++) {
    for (let column = 0; column < SAMPLE_OFFSETS.length; column++) {
      const colour = shader(x + (SAMPLE_OFFSETS[column] ?? 0), y + (SAMPLE_OFFSETS[row] ?? 0));
      red += (colour >> 16) & 0xff;
      green += (colour >> 8) & 0xff;
      blue += colour & 0xff;
    }
  }
  return rgb(red / SAMPLES, green / SAMPLES, blue / SAMPLES);
}

/** The colour `share` of the way along evenly spaced stops. */
export function gradient(stops: readonly Colour[], share: number): Colour {
  const along = clamp(share, 0, 1) * (stops.length - 1);
  const index = Math.floor(along);
  const from = stops[index] ?? 0;
  return mix(from, stops[index + 1] ?? from, along - index);
}

/** A colour with some light added to it. */
export function lit(colour: Colour, light: Colour, strength: number): Colour {
  if (strength < TOO_FAINT && strength > -TOO_FAINT) return colour;
  return rgb(
    ((colour >> 16) & 0xff) + ((light >> 16) & 0xff) * strength,
    ((colour >> 8) & 0xff) + ((light >> 8) & 0xff) * strength,
    (colour & 0xff) + (light & 0xff) * strength,
  );
}

/** Billows from 0 to 1, the largest about one unit across (fractal value noise). */
export function clouds(x: number, y: number): number {
  let sum = 0;
  for (let fineness = 1; fineness < 1 << OCTAVES; fineness *= 2) {
    sum += valueNoise(x * fineness, y * fineness) / fineness;
  }
  return sum / ALL_OCTAVES;
}

/** The same as `clouds` at each of `xs`, but far sooner if they are close together. */
export function cloudsAlong(xs: Float64Array, y: number): Float64Array {
  const sums = new Float64Array(xs.length);
  for (let fineness = 1; fineness < 1 << OCTAVES; fineness *= 2) addOctave(sums, xs, y, fineness);
  for (let index = 0; index < sums.length; index++) sums[index] = (sums[index] ?? 0) / ALL_OCTAVES;
  return sums;
}

/** Between two columns of the lattice, the noise along a row needs only its height at each. */
function addOctave(sums: Float64Array, xs: Float64Array, y: number, fineness: number): void {
  const top = Math.floor(y * fineness);
  const down = eased(y * fineness - top);
  let left = Number.POSITIVE_INFINITY;
  let atLeft = 0;
  let atRight = 0;
  let rise = 0;
  for (let index = 0; index < xs.length; index++) {
    const x = (xs[index] ?? 0) * fineness;
    if (x < left || x >= left + 1) {
      const column = Math.floor(x);
      atLeft = column === left + 1 ? atRight : columnNoise(column, top, down);
      atRight = columnNoise(column + 1, top, down);
      rise = atRight - atLeft;
      left = column;
    }
    const past = x - left;
    sums[index] = (sums[index] ?? 0) + (atLeft + rise * past * past * (3 - 2 * past)) / fineness;
  }
}

/** The noise on a column of the lattice, `down` of the way from one row to the next. */
function columnNoise(column: number, top: number, down: number): number {
  const above = speckle(column, top);
  return above + (speckle(column, top + 1) - above) * down;
}

function valueNoise(x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = eased(x - left);
  const topLeft = speckle(left, top);
  const bottomLeft = speckle(left, top + 1);
  const above = topLeft + (speckle(left + 1, top) - topLeft) * across;
  const below = bottomLeft + (speckle(left + 1, top + 1) - bottomLeft) * across;
  return above + (below - above) * eased(y - top);
}

function eased(share: number): number {
  return share * share * (3 - 2 * share);
}
