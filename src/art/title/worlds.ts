/** The worlds that ride the title's orrery, and how a ball takes the light. */
import { type Colour, mix, scale } from "../../core/colour.ts";
import { smoothstep } from "../../core/numbers.ts";
import { clouds } from "../noise.ts";
import { gradient, lit, type Shader } from "../shaders.ts";
import type { Vector } from "../space/vector.ts";

export interface Globe {
  /** Its colour in full light, over a disc from -1 to 1. */
  ground: Shader;
  air?: Colour;
}

/** Lengths are shares of the orrery's radius. */
export interface World extends Globe {
  orbit: number;
  radius: number;
  /** How far round it starts, in turns clockwise from the right. */
  start: number;
  trail: Colour;
  hasRings?: boolean;
  moons: number;
}

const NIGHT = 0x0c1430;
const NIGHT_SHARE = 0.8;

const mottled =
  (...stops: Colour[]): Shader =>
  (x, y) =>
    gradient(stops, smoothstep(0.3, 0.7, clouds(x * 1.5 + 7, y * 1.5 + 3)));

const banded =
  (...stops: Colour[]): Shader =>
  (x, y) =>
    gradient(stops, (y + x * 0.25 + 1) / 2);

export const WORLDS: readonly World[] = [
  {
    orbit: 0.27,
    radius: 0.036,
    start: 0.13,
    ground: mottled(0xd06038, 0xffb888),
    trail: 0xff9a60,
    moons: 0,
  },
  {
    orbit: 0.44,
    radius: 0.066,
    start: 0.6,
    ground: mottled(0x1c64d0, 0x2c88e8, 0x3098e0, 0x58b858, 0xd0d088),
    air: 0x5fb4ff,
    trail: 0x70c8ff,
    moons: 1,
  },
  {
    orbit: 0.62,
    radius: 0.078,
    start: 0.02,
    ground: banded(0xb88858, 0xf8e0b0, 0xd08850, 0xffe8c0, 0xc87848, 0xf0d0a0, 0xa87850),
    trail: 0xffd890,
    hasRings: true,
    moons: 0,
  },
  {
    orbit: 0.79,
    radius: 0.06,
    start: 0.42,
    ground: banded(0xe0d0ff, 0x9878f0, 0xc8a8ff, 0x7860d8, 0xb098f8),
    air: 0xb090ff,
    trail: 0xc49cff,
    moons: 2,
  },
];

/** The colour at a point on a ball's disc, from -1 to 1, lit from the direction `light`. */
export function shadeGlobe(globe: Globe, x: number, y: number, light: Vector): Colour {
  const z = Math.sqrt(Math.max(0, 1 - x * x - y * y));
  const facing = (x * light.x + y * light.y + z * light.z) / Math.hypot(light.x, light.y, light.z);
  const day = smoothstep(-0.15, 0.35, facing);
  const ground = globe.ground(x, y);
  const night = mix(ground, NIGHT, NIGHT_SHARE);
  const colour = mix(night, scale(ground, 0.6 + 0.55 * facing), day);
  return globe.air ? lit(colour, globe.air, (1 - z) ** 2.4 * (0.15 + 0.7 * day)) : colour;
}
