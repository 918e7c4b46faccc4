/** What each kind of world looks like from just overhead. Everything here is measured in pixels. */
import type { Terrain } from "../../content/terrains.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import { clamp, smoothstep } from "../../core/numbers.ts";
import { clouds, speckle } from "../noise.ts";

export interface Landscape {
  /** `away` is 0 under the middle of the ship, and about 1 at its nose and wing tips. */
  colourAt(x: number, y: number, away: number): Colour;
  /** Boulders, trees or craters: the share of plots that have one, and their greatest radius. */
  mounds?: { colour: Colour; share: number; radius: number; isHollow?: boolean };
}

/** The colour `share` of the way along some evenly spaced ones. */
function ramp(colours: readonly Colour[], share: number): Colour {
  const position = clamp(share, 0, 0.999) * (colours.length - 1);
  const index = Math.floor(position);
  return mix(colours[index] ?? 0, colours[index + 1] ?? 0, position - index);
}

/** Billows about `size` pixels across, spread to cover most of 0 to 1. */
function billow(x: number, y: number, size: number): number {
  return (clouds(x / size, y / size) - 0.5) * 1.8 + 0.5;
}

/** 1 along thin wandering lines, and 0 away from them. */
function veins(x: number, y: number, size: number, breadth: number): number {
  return 1 - smoothstep(0, breadth, Math.abs(billow(x + 91, y + 37, size) - 0.5));
}

function grainy(colour: Colour, x: number, y: number): Colour {
  return scale(colour, 0.97 + 0.06 * speckle(x, y));
}

function cloudTops(colours: readonly Colour[]): Landscape {
  return {
    colourAt: (x, y) => {
      const swirled = y + 16 * billow(x, y * 1.5, 30);
      return ramp(
        colours,
        0.4 + 0.28 * Math.sin(swirled / 4.5) + 0.5 * (billow(x / 2, swirled, 7) - 0.5),
      );
    },
  };
}

export const LANDSCAPES: Readonly<Record<Terrain, Landscape>> = {
  desert: {
    colourAt: (x, y) => {
      const dune = ((((x * 0.5 + y + 26 * billow(x, y, 34)) / 15) % 1) + 1) % 1;
      const height = dune < 0.75 ? 0.35 + dune * 0.85 : (dune - 0.75) * 1.3;
      return grainy(ramp([0x54342c, 0x80522e, 0xa87840], height), x, y);
    },
    mounds: { colour: 0x7c4c38, share: 0.22, radius: 3 },
  },
  ice: {
    colourAt: (x, y) => {
      const snow = ramp([0x2c4870, 0x4c70a0, 0x84a8cc], billow(x, y * 2, 26));
      return grainy(mix(snow, 0x143058, 0.7 * veins(x, y, 44, 0.025)), x, y);
    },
    mounds: { colour: 0x88c0e0, share: 0.2, radius: 3 },
  },
  ocean: {
    colourAt: (x, y, away) => {
      const depth = away - 1.02 + 0.3 * (billow(x, y, 16) - 0.5);
      if (depth < 0) return grainy(mix(0x44404a, 0x24242e, smoothstep(-0.12, 0, depth)), x, y);
      const water = ramp([0x2890a0, 0x145488, 0x0c3468, 0x0a2854], depth * 2.2);
      const swell = Math.max(0, Math.sin(depth * 60)) ** 4 * Math.exp(-depth * 5);
      return mix(water, 0xc8ecf0, depth < 0.025 ? 0.75 : 0.4 * swell);
    },
  },
  jungle: {
    colourAt: (x, y) => grainy(ramp([0x10281c, 0x20441f, 0x40602a], billow(x, y, 11)), x, y),
    mounds: { colour: 0x2c7838, share: 0.95, radius: 6.5 },
  },
  barren: {
    colourAt: (x, y) => grainy(ramp([0x302e34, 0x504c50, 0x6c6664], billow(x, y, 22)), x, y),
    mounds: { colour: 0x4c484e, share: 0.45, radius: 6, isHollow: true },
  },
  forge: {
    colourAt: (x, y) => {
      const basalt = grainy(ramp([0x141014, 0x282024, 0x40302e], billow(x, y, 12)), x, y);
      return ramp([basalt, 0x581c14, 0xc83c10, 0xffb040], veins(x, y, 36, 0.085));
    },
    mounds: { colour: 0x403438, share: 0.25, radius: 3.5 },
  },
  "gas-giant": cloudTops([0x50282c, 0x8c5038, 0xb88050, 0xd8b484]),
  "ice-giant": cloudTops([0x102c60, 0x1c5890, 0x3888b0, 0x80c4d8]),
};
