/** How each environment's rock is laid, lit and remembered. */
import type { Environment } from "../../content/dungeons.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import { lerp, smoothstep, wrapIndex } from "../../core/numbers.ts";
import { speckle } from "../noise.ts";
import { WALL_GLYPHS } from "../walls.ts";

export const NIGHT = 0x040508;

export interface Stone {
  /** Your lamp, as this air and these walls give it back. */
  lamp: Colour;
  /** What is remembered is drawn in shades of this. */
  memory: Colour;
  /** The sixteen glyphs that join up dressed walls. Without them, walls are rough. */
  joins?: string;
  /** The rock's own colour at a pixel, two to a cell, under white light. */
  rock(x: number, y: number): Colour;
  /** How light a cell of floor is, about 1. */
  paving(x: number, y: number): number;
}

/** Smooth noise from 0 to 1, whose hills are about one apart. */
function swell(x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = smoothstep(0, 1, x - left);
  const along = (row: number) => lerp(speckle(left, row), speckle(left + 1, row), across);
  return lerp(along(top), along(top + 1), smoothstep(0, 1, y - top));
}

/** 1 along winding lines about `spacing` apart, and 0 between them. */
function veins(x: number, y: number, spacing: number): number {
  const height =
    0.7 * swell(x / spacing, y / spacing) +
    0.3 * swell(((x + y) / spacing) * 2, ((y - x) / spacing) * 2);
  return 1 - smoothstep(0.1, 0.6, Math.abs(height - 0.5) * spacing);
}

/** Courses of blocks, each a shade off the next. */
function ashlar(x: number, y: number, length: number, height: number): number {
  const course = Math.floor(y / height);
  const run = x + course * Math.ceil(length / 2);
  const tone = 0.82 + 0.3 * speckle(Math.floor(run / length), course);
  return wrapIndex(run, length) === 0 || wrapIndex(y, height) === height - 1 ? tone * 0.72 : tone;
}

const STRATA = [0xe8a860, 0xd08048, 0xf0c888, 0xb86840, 0xe09858, 0xc89060];

export const STONES: Record<Environment, Stone> = {
  /** Banded sandstone, and ripples in the sand. */
  desert: {
    lamp: 0xffd8a0,
    memory: 0x685878,
    joins: WALL_GLYPHS,
    rock: (x, y) =>
      STRATA[wrapIndex(Math.floor(y / 1.5 + 4 * swell(x / 16, y / 14)), STRATA.length)] ?? 0,
    paving: (x, y) => 0.95 + 0.09 * Math.sin(x * 0.8 + y * 2.2 + 5 * swell(x / 9, y / 4)),
  },
  /** Old masonry under moss and roots, and dappled ground. */
  forest: {
    lamp: 0xf8f0a8,
    memory: 0x386868,
    joins: "▪│─╰││╭├─╯─┴╮┤┬┼",
    rock: (x, y) => {
      const moss = smoothstep(0.35, 0.6, swell(x / 6, y / 6));
      const leaves = scale(0x58b040, 0.7 + 0.5 * speckle(x, y));
      return mix(
        mix(scale(0x98a088, ashlar(x, y, 5, 3)), leaves, moss),
        0x684020,
        veins(x + 90, y, 13),
      );
    },
    paving: (x, y) => 0.72 + 0.56 * swell(x / 2.5, y / 1.3),
  },
  /** Sea-dark blocks, under a net of rippled light. */
  underwater: {
    lamp: 0xb8f0f0,
    memory: 0x305898,
    joins: WALL_GLYPHS,
    rock: (x, y) => mix(scale(0x4088b8, ashlar(x, y, 6, 3)), 0x90f8e8, 0.55 * veins(x, y, 8)),
    paving: (x, y) => 0.9 + 0.4 * veins(x, y * 2, 7),
  },
  /** Great blocks of marble with gold in them, and a chequered floor. */
  temple: {
    lamp: 0xffe0c0,
    memory: 0x585090,
    joins: "▪║═╚║║╔╠═╝═╩╗╣╦╬",
    rock: (x, y) => mix(scale(0xd0c8e0, ashlar(x + 1, y, 8, 4)), 0xe0b050, 0.5 * veins(x, y, 19)),
    paving: (x, y) => ((Math.floor((x + 1) / 2) + y) % 2 === 0 ? 1.14 : 0.82),
  },
  /** Slanting facets of rock, seamed with ice. */
  mountain: {
    lamp: 0xe0e8ff,
    memory: 0x506890,
    rock: (x, y) => {
      const facet = speckle(Math.floor((x + y) / 6), Math.floor((x - 2 * y) / 9));
      return mix(mix(0x586888, 0xb0c8e8, facet), 0xe8ffff, 0.7 * veins(x + y, y * 2, 22));
    },
    paving: (x, y) =>
      0.86 + 0.28 * speckle(Math.floor((x + 2 * y) / 5), Math.floor((x - 2 * y) / 7)),
  },
  /** Black columns of basalt, with fire in the cracks. */
  ember: {
    lamp: 0xffc090,
    memory: 0x684050,
    joins: WALL_GLYPHS,
    rock: (x, y) => {
      const file = Math.floor(x / 2);
      const column = speckle(file, Math.floor(y / 5 + speckle(file, 0) * 5));
      return mix(mix(0x584850, 0x907878, column), 0xff5010, veins(x, y, 14));
    },
    paving: (x, y) => 0.8 + 0.4 * speckle(Math.floor((x + (y % 2)) / 3), y),
  },
};
