import type { Environment } from "../../content/dungeons.ts";
import type { Colour } from "../../core/colour.ts";

/** An environment's colours. Sprites take their lighter and darker tones from these. */
export interface Palette {
  /** The country that the dungeon is cut into, and the grain in it. */
  deep: Colour;
  grain: Colour;
  wall: Colour;
  floor: Colour;
  /** Whatever grows or lies about. */
  litter: Colour;
  door: Colour;
  point: Colour;
}

export const PALETTES: Record<Environment, Palette> = {
  desert: {
    deep: 0x3b2418,
    grain: 0x553420,
    wall: 0xa8693a,
    floor: 0xe6c78c,
    litter: 0xa8845a,
    door: 0x2a8a8c,
    point: 0xe0364e,
  },
  forest: {
    deep: 0x0f2418,
    grain: 0x1b3d22,
    wall: 0x5c6e52,
    floor: 0xa3bc6e,
    litter: 0x55883c,
    door: 0x9a5a2a,
    point: 0xf060b0,
  },
  underwater: {
    deep: 0x071c36,
    grain: 0x103458,
    wall: 0x2d6484,
    floor: 0x7ccbc8,
    litter: 0x2f9482,
    door: 0xd8684c,
    point: 0xffd040,
  },
  temple: {
    deep: 0x1b1926,
    grain: 0x29263a,
    wall: 0x6e6a84,
    floor: 0xd2cabb,
    litter: 0x9a9088,
    door: 0xa83c34,
    point: 0x2c8cf0,
  },
  mountain: {
    deep: 0x141a22,
    grain: 0x26303e,
    wall: 0x4e6078,
    floor: 0xa9b8c6,
    litter: 0x72869c,
    door: 0xb87830,
    point: 0xb050f0,
  },
  ember: {
    deep: 0x190a0c,
    grain: 0x5c1a10,
    wall: 0x54363a,
    floor: 0xc8683c,
    litter: 0xffb040,
    door: 0x8c9cac,
    point: 0x60f0e0,
  },
};
