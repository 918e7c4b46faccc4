/** Bakes a picture of something in space from a function that says what is seen at each point. */
import { brightness } from "../../core/colour.ts";
import type { Point } from "../../core/geometry.ts";
import type { Steps } from "../../core/gradual.ts";
import { Pixels } from "../../core/pixels.ts";
import { THEME } from "../theme.ts";
import { coarse, Radiance } from "./radiance.ts";

/** The light from a point, and the share of what lies behind it that it hides. */
export interface Fleck {
  light: Radiance;
  cover: number;
}

/** Takes pixels from the middle of the picture. */
export type Sampler = (x: number, y: number) => Fleck | undefined;

const SPACE = Radiance.of(THEME.space);
/** A pixel that is less solid and less bright than this is left clear, for stars to show. */
const FAINTEST = { cover: 0.2, brightness: brightness(THEME.space) + 5 };

export type Baking = Steps<Pixels>;

/**
 * A picture that reaches at least `reach` pixels each way from its middle, with its edges blended
 * into space. Each pixel is the mean of `grain` by `grain` samples.
 */
export function* bakingSprite(reach: Point, sample: Sampler, grain = 3): Baking {
  const pixels = new Pixels(2 * Math.ceil(reach.x), 2 * Math.ceil(reach.y));
  for (let y = 0; y < pixels.height; y++) {
    yield;
    bakeRow(pixels, y, sample, grain);
  }
  return pixels;
}

function bakeRow(pixels: Pixels, y: number, sample: Sampler, grain: number): void {
  const [across, down] = [pixels.width / 2, pixels.height / 2];
  for (let x = 0; x < pixels.width; x++) {
    const { light, cover } = meanOver(sample, x - across, y - down, grain);
    const colour = light.plus(SPACE, 1 - cover).toColour();
    const shows = cover > FAINTEST.cover || brightness(colour) > FAINTEST.brightness;
    if (shows) pixels.set(x, y, coarse(colour));
  }
}

function meanOver(sample: Sampler, left: number, top: number, grain: number): Fleck {
  const share = 1 / (grain * grain);
  let light = Radiance.NONE;
  let cover = 0;
  for (let row = 0.5; row < grain; row++) {
    for (let column = 0.5; column < grain; column++) {
      const fleck = sample(left + column / grain, top + row / grain);
      if (!fleck) continue;
      light = light.plus(fleck.light, share);
      cover += fleck.cover * share;
    }
  }
  return { light, cover };
}

/** One fleck seen through another. */
export function over(front: Fleck | undefined, back: Fleck | undefined): Fleck | undefined {
  if (!front || !back) return front ?? back;
  const clear = 1 - front.cover;
  return { light: front.light.plus(back.light, clear), cover: front.cover + back.cover * clear };
}
