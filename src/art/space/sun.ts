import { mix } from "../../core/colour.ts";
import { finished } from "../../core/gradual.ts";
import { clamp } from "../../core/numbers.ts";
import type { Pixels } from "../../core/pixels.ts";
import type { Star } from "../../world/space/types.ts";
import { clouds } from "../noise.ts";
import { Radiance } from "./radiance.ts";
import { type Baking, bakingSprite } from "./sprite.ts";
import { onBall } from "./vector.ts";

/** In radii from the middle. */
const CORONA_REACH = 2.8;
/** Cool stars are mottled and ragged; hot ones are white to the limb, and throw spikes. */
const TEMPERATURE_K = { cool: 2800, hot: 8000 };

/** A star with its corona, in the middle of its picture. */
export function bakeSun(star: Star, radius: number): Pixels {
  return finished(bakingSun(star, radius));
}

export function bakingSun(star: Star, radius: number): Baking {
  const { cool, hot } = TEMPERATURE_K;
  const heat = clamp((star.temperatureK - cool) / (hot - cool), 0, 1);
  const own = Radiance.of(star.colour);
  const core = Radiance.of(mix(0xffd890, 0xffffff, Math.min(1, heat * 2)));
  const corona = own.off(Radiance.of(mix(star.colour, 0xffffff, 0.3)));
  const salt = star.temperatureK % 97;

  const discAt = (x: number, y: number) => {
    const mottle = 1 - (1 - heat) * 0.9 * clouds(x * 3 + salt + 9, y * 3 + 9);
    return own.times(0.9).plus(core, onBall(x, y).z ** 2 * mottle * (1.1 + heat));
  };
  const coronaAt = (x: number, y: number, reach: number) => {
    const streamer = clouds((x / reach) * 2.2 + salt + 9, (y / reach) * 2.2 + 9);
    const spike = (0.1 + heat * 0.5) * Math.exp(-Math.min(Math.abs(x), Math.abs(y)) * 7);
    const glow = 0.55 * Math.exp((1 - reach) * (6.5 - streamer * 6)) + 0.03 + spike;
    return corona.times(glow * ((CORONA_REACH - reach) / (CORONA_REACH - 1)) ** 2.5);
  };

  const extent = radius * CORONA_REACH;
  return bakingSprite({ x: extent, y: extent }, (across, down) => {
    const [x, y] = [across / radius, down / radius];
    const reach = Math.sqrt(x * x + y * y);
    if (reach >= CORONA_REACH) return undefined;
    return reach < 1
      ? { light: discAt(x, y), cover: 1 }
      : { light: coronaAt(x, y, reach), cover: 0 };
  });
}
