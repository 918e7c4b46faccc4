/** Colours for pictures that are worked out point by point: gradients, light and smooth edges. */
import { blueOf, type Colour, greenOf, mix, redOf, rgb } from "../core/colour.ts";
import { clamp } from "../core/numbers.ts";

export type Shader = (x: number, y: number) => Colour;

const SAMPLE_OFFSETS = [1 / 6, 1 / 2, 5 / 6];
const SAMPLES = SAMPLE_OFFSETS.length ** 2;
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

/** A colour under a coloured light. */
export function filtered(colour: Colour, light: Colour): Colour {
  return rgb(
    (redOf(colour) * redOf(light)) / 255,
    (greenOf(colour) * greenOf(light)) / 255,
    (blueOf(colour) * blueOf(light)) / 255,
  );
}
