import { type Colour, mix, scale } from "../../../core/colour.ts";
import { smoothstep } from "../../../core/numbers.ts";
import { lit } from "../../shaders.ts";
import { seam } from "../globe/fields.ts";
import { type Footing, hazeAt } from "./landforms.ts";
import type { Outlook } from "./outlook.ts";

const BLACK_SAND = 0x585058;
const FOAM = 0xf0f8ff;

/** Ground with a gentle swell, which darkens toward your feet. */
export function rolling(outlook: Outlook, footing: Footing, colour: Colour): Colour {
  const { across, away, nearness } = footing;
  const slope =
    outlook.noise(across, away) - outlook.noise(across + 0.15 * outlook.sunSide, away + 0.2);
  return outlook.tone(colour, 0.85 + slope * 1.8 - nearness * 0.35, hazeAt(footing));
}

export function duneAt(outlook: Outlook, footing: Footing): Colour {
  const { across, away, nearness } = footing;
  const wave = away * 0.62 + Math.sin(across * 1.7 + away) * 0.24 + outlook.noise(across * 0.4, 3);
  const crest = wave % 1;
  const sunshine = 1 - 0.7 * smoothstep(0.55, 0.95, crest) - nearness * 0.2;
  return outlook.tone(outlook.land(0.55 - crest * 0.25), sunshine, hazeAt(footing));
}

/** The sea mirrors all that is above it, and breaks on a spit of black sand. */
export function shoreAt(outlook: Outlook, footing: Footing): Colour {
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

export function slagAt(outlook: Outlook, footing: Footing): Colour {
  const { deep, bright } = outlook.palette;
  const flow = outlook.noise(footing.across * 0.8, footing.away * 0.55) - 0.5;
  const rock = rolling(outlook, footing, scale(outlook.land(0.3), 0.8));
  const heat = seam(flow, 0.045);
  const glowing = lit(rock, deep, 0.4 * seam(flow, 0.14) ** 2);
  return mix(glowing, mix(deep, bright, heat * heat), smoothstep(0, 0.5, heat));
}

export function iceAt(outlook: Outlook, footing: Footing): Colour {
  const { across, away, nearness } = footing;
  const crack = seam(outlook.noise(across * 0.6, away * 0.5) - 0.5, 0.022);
  const ice = mix(outlook.land(0.6 - nearness * 0.55), outlook.palette.deep, crack * 0.7);
  return rolling(outlook, footing, ice);
}
