/** What the title's pictures are painted with: functions from a point to a colour. */
import { type Colour, mix, rgb } from "../core/colour.ts";
import { clamp } from "../core/numbers.ts";
import { speckle } from "./stars.ts";

export type Shader = (x: number, y: number) => Colour;

const SAMPLE_OFFSETS = [1 / 6, 1 / 2, 5 / 6];
const SAMPLES = SAMPLE_OFFSETS.length ** 2;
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

/** The same as `clouds` at each of `xs`, row after row, but far sooner if they are close together. */
export class CloudRows {
  private readonly octaves: Octave[] = [];

  constructor(private readonly xs: Float64Array) {
    for (let fineness = 1; fineness < 1 << OCTAVES; fineness *= 2) {
      this.octaves.push(new Octave(xs, fineness));
    }
  }

  at(y: number): Float64Array {
    const sums = new Float64Array(this.xs.length);
    for (const octave of this.octaves) octave.addTo(sums, y);
    return sums;
  }
}

/** Between two rows of the lattice, the noise down a column needs only its height at each. */
class Octave {
  private top = Number.NaN;
  private above: Float64Array = new Float64Array(0);
  private below: Float64Array = new Float64Array(0);

  constructor(
    private readonly xs: Float64Array,
    private readonly fineness: number,
  ) {}

  addTo(sums: Float64Array, y: number): void {
    const top = Math.floor(y * this.fineness);
    if (top !== this.top) this.moveTo(top);
    const { above, below } = this;
    const down = eased(y * this.fineness - top);
    const weight = 1 / this.fineness / ALL_OCTAVES;
    for (let index = 0; index < sums.length; index++) {
      const from = above[index] ?? 0;
      sums[index] = (sums[index] ?? 0) + (from + ((below[index] ?? 0) - from) * down) * weight;
    }
  }

  private moveTo(top: number): void {
    this.above = top === this.top + 1 ? this.below : this.along(top);
    this.below = this.along(top + 1);
    this.top = top;
  }

  private along(row: number): Float64Array {
    const heights = new Float64Array(this.xs.length);
    let left = Number.POSITIVE_INFINITY;
    let atLeft = 0;
    let rise = 0;
    for (let index = 0; index < heights.length; index++) {
      const x = (this.xs[index] ?? 0) * this.fineness;
      if (x < left || x >= left + 1) {
        left = Math.floor(x);
        atLeft = speckle(left, row);
        rise = speckle(left + 1, row) - atLeft;
      }
      heights[index] = atLeft + rise * eased(x - left);
    }
    return heights;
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
