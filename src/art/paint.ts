/** What the title's pictures are painted with: functions from a point to a colour. */
import { blueOf, type Colour, greenOf, mix, redOf, rgb } from "../core/colour.ts";
import { clamp } from "../core/numbers.ts";
import { speckle } from "./stars.ts";

export type Shader = (x: number, y: number) => Colour;

const SAMPLE_OFFSETS = [1 / 6, 1 / 2, 5 / 6];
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
  for (const down of SAMPLE_OFFSETS) {
    for (const across of SAMPLE_OFFSETS) {
      const colour = shader(x + across, y + down);
      red += redOf(colour);
      green += greenOf(colour);
      blue += blueOf(colour);
    }
  }
  const count = SAMPLE_OFFSETS.length ** 2;
  return rgb(red / count, green / count, blue / count);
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
  if (Math.abs(strength) < TOO_FAINT) return colour;
  return rgb(
    redOf(colour) + redOf(light) * strength,
    greenOf(colour) + greenOf(light) * strength,
    blueOf(colour) + blueOf(light) * strength,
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
  let left = Number.POSITIVE_INFINITY;
  let atLeft = 0;
  let rise = 0;
  for (let index = 0; index < xs.length; index++) {
    const x = (xs[index] ?? 0) * fineness;
    if (x < left || x >= left + 1) {
      left = Math.floor(x);
      atLeft = valueNoise(left, y * fineness);
      rise = valueNoise(left + 1, y * fineness) - atLeft;
    }
    const past = x - left;
    sums[index] = (sums[index] ?? 0) + (atLeft + rise * past * past * (3 - 2 * past)) / fineness;
  }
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
