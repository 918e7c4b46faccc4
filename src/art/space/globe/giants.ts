/** The cloud tops of the giants: belts, the eddies between them, and storms. */
import { mix } from "../../../core/colour.ts";
import type { Dice } from "../../../core/dice.ts";
import { smoothstep } from "../../../core/numbers.ts";
import { gradient } from "../../shaders.ts";
import type { Palette } from "../palettes.ts";
import type { Vector } from "../vector.ts";
import { type Crust, type CrustMaker, rollSpot } from "./crust.ts";
import { billows } from "./fields.ts";

interface Weather {
  /** How many belts there are to a radius, roughly. */
  belts: number;
  contrast: number;
  turbulence: number;
  storms: number;
  /** How strongly high white streaks show. */
  cirrus: number;
}

/** Storms are this many times wider than they are tall. */
const STORM_STRETCH = 1.7;
/** The first few storms are great and dark. The rest are pale, and only a share of that size. */
const GREAT_STORM = { count: 2, least: 0.2, most: 0.32 };
const LESSER_STORM = 0.45;

export const gasGiantCrust: CrustMaker = (dice, palette) =>
  cloudTops(dice, palette, {
    belts: dice.between(4, 7),
    contrast: dice.between(0.55, 0.85),
    turbulence: dice.between(0.04, 0.12),
    storms: dice.int(2, 6),
    cirrus: 0,
  });

export const iceGiantCrust: CrustMaker = (dice, palette) =>
  cloudTops(dice, palette, {
    belts: dice.between(2.2, 4),
    contrast: dice.between(0.35, 0.55),
    turbulence: dice.between(0.03, 0.07),
    storms: dice.int(1, 2),
    cirrus: dice.between(0.4, 0.9),
  });

function cloudTops(dice: Dice, { land, deep, bright }: Palette, weather: Weather): Crust {
  const belts = billows(dice, weather.belts, 2);
  const eddies = billows(dice, 4, 3, 1.8);
  const streaks = billows(dice, 1.8, 2, 7);
  const storms = Array.from({ length: weather.storms }, (_, index) => ({
    centre: rollSpot(dice, 0.55),
    radius:
      dice.between(GREAT_STORM.least, GREAT_STORM.most) *
      (index < GREAT_STORM.count ? 1 : LESSER_STORM),
    eye: index < GREAT_STORM.count ? deep : bright,
  }));
  return {
    patchAt(at) {
      const latitude = at.y + eddies(at) * weather.turbulence;
      const belt =
        belts({ x: 0, y: latitude, z: 0 }) + 0.3 * Math.sin(latitude * weather.belts * 3);
      const streak = streaks(at);
      let colour = gradient(land, 0.56 + belt * weather.contrast + streak * 0.12 - at.y ** 4 * 0.3);
      colour = mix(colour, bright, weather.cirrus * smoothstep(0.42, 0.65, streak));
      for (const { centre, radius, eye } of storms) {
        const reach = ovalDistance(at, centre) / radius;
        if (reach > 1.3) continue;
        const collar = mix(colour, bright, 0.6 * smoothstep(1.3, 1, reach));
        colour = mix(collar, eye, smoothstep(0.95, 0.6, reach) * (0.7 + 0.3 * reach));
      }
      return { colour };
    },
  };
}

function ovalDistance(a: Vector, b: Vector): number {
  return Math.sqrt((a.x - b.x) ** 2 + ((a.y - b.y) * STORM_STRETCH) ** 2 + (a.z - b.z) ** 2);
}
