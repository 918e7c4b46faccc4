/** What the title's pictures are painted with: functions from a point to a colour. */
import { blueOf, type Colour, greenOf, mix, redOf, rgb } from "../core/colour.ts";
import { clamp, lerp, smoothstep } from "../core/numbers.ts";
import { speckle } from "./stars.ts";

export type Shader = (x: number, y: number) => Colour;

const SAMPLE_OFFSETS = [1 / 6, 1 / 2, 5 / 6];
const OCTAVES = 4;

/** The mean colour of the pixel whose top left is at a point, from nine samples. */
export function supersampled(shader: Shader, x: number, y: number): Colour {
  let [red, green, blue] = [0, 0, 0];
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
  return rgb(
    redOf(colour) + redOf(light) * strength,
    greenOf(colour) + greenOf(light) * strength,
    blueOf(colour) + blueOf(light) * strength,
  );
}

/** Billows from 0 to 1, the largest about one unit across (fractal value noise). */
export function clouds(x: number, y: number): number {
  let sum = 0;
  for (let octave = 0; octave < OCTAVES; octave++) {
    const fineness = 2 ** octave;
    sum += valueNoise(x * fineness, y * fineness) / fineness;
  }
  return sum / (2 - 2 ** (1 - OCTAVES));
}

function valueNoise(x: number, y: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const across = smoothstep(0, 1, x - left);
  const along = (row: number) => lerp(speckle(left, row), speckle(left + 1, row), across);
  return lerp(along(top), along(top + 1), smoothstep(0, 1, y - top));
}
