/** The country round a landing field, on each kind of ground. */
import type { Ground } from "../../../content/terrains.ts";
import { type Colour, mix, scale } from "../../../core/colour.ts";
import type { Steps } from "../../../core/gradual.ts";
import { smoothstep } from "../../../core/numbers.ts";
import { gradient, lit } from "../../paint.ts";
import { seam } from "../globe/noise.ts";
import { airOf } from "../palettes.ts";
import { paintCactus, paintCrater, paintTree, paintVolcano } from "./features.ts";
import {
  type Footing,
  HILLS,
  hazeAt,
  ISLES,
  MESAS,
  PEAKS,
  paintMound,
  paintPlain,
  paintRange,
  paintSpire,
  strew,
} from "./landforms.ts";
import type { Outlook } from "./outlook.ts";

/** A city, if there is one, stands between the two. */
interface Landscape {
  far(outlook: Outlook): Steps;
  near(outlook: Outlook): Steps;
}

const BLACK_SAND = 0x585058;
const FOAM = 0xf0f8ff;

const landOf = ({ palette }: Outlook, share: number) => gradient(palette.land, share);

export const LANDSCAPES: Record<Ground, Landscape> = {
  desert: {
    *far(outlook) {
      const colour = landOf(outlook, 0.15);
      yield* paintRange(outlook, {
        profile: MESAS,
        height: 15,
        breadth: 24,
        distance: 0.5,
        colour,
      });
      yield* paintRange(outlook, {
        profile: MESAS,
        height: 8,
        breadth: 17,
        distance: 0.25,
        colour,
      });
    },
    *near(outlook) {
      yield* paintPlain(outlook, (footing) => duneAt(outlook, footing));
      yield* strewBoulders(outlook, 8, landOf(outlook, 0));
      if (airOf(outlook.world)?.isBreathable)
        yield* strew(outlook, 7, paintCactus.bind(null, outlook));
    },
  },
  ice: {
    *far(outlook) {
      const ice = { profile: PEAKS, colour: landOf(outlook, 0.1), summit: landOf(outlook, 0.75) };
      yield* paintRange(outlook, { ...ice, height: 20, breadth: 42, distance: 0.4 });
      yield* paintRange(outlook, { ...ice, height: 9, breadth: 26, distance: 0.15 });
    },
    *near(outlook) {
      const { deep, bright } = outlook.palette;
      yield* paintPlain(outlook, (footing) => {
        const crack = seam(outlook.noise(footing.across * 0.6, footing.away * 0.5) - 0.5, 0.022);
        return rolling(
          outlook,
          footing,
          mix(landOf(outlook, 0.6 - footing.nearness * 0.55), deep, crack * 0.7),
        );
      });
      const colour = mix(bright, 0xffffff, 0.45);
      yield* strew(outlook, 14, (foot, size, distance) =>
        paintSpire(outlook, foot, { height: 15 * size, colour, distance }),
      );
    },
  },
  ocean: {
    *far(outlook) {
      const isle = { profile: ISLES, colour: landOf(outlook, 0.4), summit: landOf(outlook, 0.75) };
      yield* paintRange(outlook, { ...isle, height: 15, breadth: 24, distance: 0.55 });
      yield* paintRange(outlook, { ...isle, height: 8, breadth: 16, distance: 0.3 });
    },
    near: (outlook) => paintPlain(outlook, (footing) => shoreAt(outlook, footing)),
  },
  jungle: {
    *far(outlook) {
      const colour = landOf(outlook, 0.45);
      yield* paintRange(outlook, {
        profile: HILLS,
        height: 24,
        breadth: 15,
        distance: 0.65,
        colour,
      });
      yield* paintRange(outlook, {
        profile: HILLS,
        height: 12,
        breadth: 13,
        distance: 0.35,
        colour,
      });
    },
    *near(outlook) {
      const { canvas, dice, horizon } = outlook;
      yield* paintPlain(outlook, (footing) =>
        rolling(outlook, footing, scale(landOf(outlook, 0.3), 0.75)),
      );
      for (let x = 0; x < canvas.width; x += 2.5 * canvas.zoom) {
        const [across, colour] = [
          dice.between(2, 4) * canvas.zoom,
          landOf(outlook, dice.fraction() / 2),
        ];
        const centre = { x, y: horizon + dice.between(0, 4) * canvas.zoom };
        yield paintMound(outlook, centre, { across, down: across * 0.7, colour, distance: 0.2 });
      }
      yield* strew(outlook, 20, paintTree.bind(null, outlook));
    },
  },
  barren: {
    *far(outlook) {
      const colour = landOf(outlook, 0.55);
      yield* paintRange(outlook, {
        profile: PEAKS,
        height: 14,
        breadth: 48,
        distance: 0.4,
        colour,
      });
      yield* paintRange(outlook, {
        profile: HILLS,
        height: 7,
        breadth: 20,
        distance: 0.15,
        colour,
      });
    },
    *near(outlook) {
      yield* paintPlain(outlook, (footing) => rolling(outlook, footing, landOf(outlook, 0.5)));
      yield* strew(outlook, 9, paintCrater.bind(null, outlook));
      yield* strewBoulders(outlook, 14, landOf(outlook, 0.6));
      const colour = outlook.dice.pick([0x80e8f0, 0xd098f8, 0xf8c070]);
      yield* strew(outlook, 4, (foot, size, distance) =>
        paintSpire(outlook, foot, { height: 9 * size, colour, distance }),
      );
    },
  },
  forge: {
    *far(outlook) {
      const colour = landOf(outlook, 0.35);
      yield* paintRange(outlook, {
        profile: PEAKS,
        height: 13,
        breadth: 34,
        distance: 0.5,
        colour,
      });
      yield* paintVolcano(outlook);
    },
    *near(outlook) {
      yield* paintPlain(outlook, (footing) => slagAt(outlook, footing));
      const colour = landOf(outlook, 0.2);
      yield* strew(outlook, 9, (foot, size, distance) =>
        paintSpire(outlook, foot, { height: 11 * size, colour, distance }),
      );
    },
  },
};

function strewBoulders(outlook: Outlook, count: number, colour: Colour): Steps {
  return strew(outlook, count, (foot, size, distance) =>
    paintMound(outlook, foot, { across: 2.4 * size, down: 1.6 * size, colour, distance }),
  );
}

/** Ground with a gentle swell, which darkens toward your feet. */
function rolling(outlook: Outlook, footing: Footing, colour: Colour): Colour {
  const { across, away, nearness } = footing;
  const slope =
    outlook.noise(across, away) - outlook.noise(across + 0.15 * outlook.sunSide, away + 0.2);
  return outlook.tone(colour, 0.85 + slope * 1.8 - nearness * 0.35, hazeAt(footing));
}

function duneAt(outlook: Outlook, footing: Footing): Colour {
  const { across, away, nearness } = footing;
  const wave = away * 0.62 + Math.sin(across * 1.7 + away) * 0.24 + outlook.noise(across * 0.4, 3);
  const crest = wave % 1;
  const sunshine = 1 - 0.7 * smoothstep(0.55, 0.95, crest) - nearness * 0.2;
  return outlook.tone(landOf(outlook, 0.55 - crest * 0.25), sunshine, hazeAt(footing));
}

/** The sea mirrors all that is above it, and breaks on a spit of black sand. */
function shoreAt(outlook: Outlook, footing: Footing): Colour {
  const { canvas, horizon, palette, sun } = outlook;
  const { x, y, across, away, nearness } = footing;
  const inland = nearness - 0.3 - across * across * 0.2 - outlook.noise(across, 5) * 0.25;
  if (inland > 0) return rolling(outlook, footing, mix(BLACK_SAND, 0x988878, inland));
  const swell = outlook.noise(across * 2.5, away * 6) - 0.5;
  const mirrored = canvas.get(
    Math.round(x + swell * 5),
    Math.max(0, horizon - 1 - (y - horizon) * 2),
  );
  const water = mix(palette.deep, palette.bright, smoothstep(-0.4, 0, inland));
  const sea = mix(
    outlook.tone(water, 0.85 + swell, 0),
    mirrored ?? water,
    0.6 * (1 - nearness) ** 2,
  );
  const path = Math.exp(-(((x - sun.x) / canvas.zoom / (3 + nearness * 9)) ** 2));
  const glittering = lit(sea, outlook.sunlight, path * smoothstep(-0.05, 0.2, swell) * 0.8);
  return mix(
    glittering,
    outlook.tone(FOAM, 1, 0),
    0.8 * smoothstep(-0.07, 0, inland + swell * 0.1),
  );
}

function slagAt(outlook: Outlook, footing: Footing): Colour {
  const { deep, bright } = outlook.palette;
  const flow = outlook.noise(footing.across * 0.8, footing.away * 0.55) - 0.5;
  const rock = rolling(outlook, footing, scale(landOf(outlook, 0.3), 0.8));
  const heat = seam(flow, 0.045);
  const glowing = lit(rock, deep, 0.4 * seam(flow, 0.14) ** 2);
  return mix(glowing, mix(deep, bright, heat * heat), smoothstep(0, 0.5, heat));
}
