import { blueOf, type Colour, greenOf, redOf } from "../core/colour.ts";
import { BLANK, LOWER_HALF, UPPER_HALF } from "../core/glyphs.ts";
import type { Cells } from "../core/surface.ts";

/** Picks from a terminal's numbered colours. */
export interface Palette {
  /** Whether the glyph of a half-block is an area like its background, rather than ink. */
  readonly hasSolidHalves: boolean;
  /** The number for an area of colour: a background, or half of a cell. */
  fill(colour: Colour): number;
  /** The number for a glyph on `background`. It differs from the background's if the colours do. */
  ink(colour: Colour, background: Colour): number;
}

/** Copies `cells` into `numbered`, which is the same size, with palette numbers for colours. */
export function numberColours(cells: Cells, palette: Palette, numbered: Cells): void {
  numbered.glyphs.set(cells.glyphs);
  for (let index = 0; index < cells.glyphs.length; index++) {
    const glyph = cells.glyphs[index];
    const foreground = cells.foregrounds[index] ?? 0;
    const background = cells.backgrounds[index] ?? 0;
    numbered.backgrounds[index] = palette.fill(background);
    if (glyph === BLANK) continue;
    const isArea = glyph === UPPER_HALF || glyph === LOWER_HALF || foreground === background;
    numbered.foregrounds[index] =
      isArea && palette.hasSolidHalves
        ? palette.fill(foreground)
        : palette.ink(foreground, background);
  }
}

const UNKNOWN = -1;
/** Keeps six bits of each channel. */
const COARSE = 0xfcfcfc;

/** Remembers what `pick` gives. Colours too close to tell apart share an answer. */
export function remembered(pick: (colour: Colour) => number): (colour: Colour) => number {
  const answers = new Int16Array(1 << 18).fill(UNKNOWN);
  return (colour) => {
    const key = ((colour >> 6) & 0x3f000) | ((colour >> 4) & 0xfc0) | ((colour >> 2) & 0x3f);
    if (answers[key] === UNKNOWN) answers[key] = pick((colour & COARSE) | 0x010101);
    return answers[key] ?? 0;
  };
}

/** The strongest of a colour's three channels. */
export function peakOf(colour: Colour): number {
  return Math.max(redOf(colour), greenOf(colour), blueOf(colour));
}
