import { brightness, type Colour } from "../core/colour.ts";
import type { Palette } from "./palette.ts";

/** The greys that stand for each style, in a picture meant for a terminal without colour. */
export const TONES = {
  ground: 0x000000,
  reversed: 0xc0c0c0,
  dim: 0x606060,
  plain: 0xb0b0b0,
  bold: 0xffffff,
} as const;

/** The codes that set each style. */
export const STYLES = { bold: 1, dim: 2, reversed: 7, plain: 22, unreversed: 27 } as const;

const DIMMEST_REVERSED = 128;
const DIMMEST_PLAIN = 128;
const DIMMEST_BOLD = 224;

/** Gives styles in place of colours: a light ground is reverse video, and ink is bold or dim. */
export function paletteNone(): Palette {
  const isReversed = (colour: Colour) => brightness(colour) >= DIMMEST_REVERSED;
  return {
    hasSolidHalves: false,
    fill: (colour) => (isReversed(colour) ? STYLES.reversed : STYLES.unreversed),
    ink: (colour, background) => (isReversed(background) ? STYLES.plain : weightOf(colour)),
  };
}

function weightOf(colour: Colour): number {
  const light = brightness(colour);
  if (light >= DIMMEST_BOLD) return STYLES.bold;
  return light >= DIMMEST_PLAIN ? STYLES.plain : STYLES.dim;
}
