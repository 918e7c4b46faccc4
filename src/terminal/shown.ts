/** Comparing a picture with what the terminal is showing. */
import { BLANK, LOWER_HALF, UPPER_HALF } from "../core/glyphs.ts";
import type { Cells } from "../core/surface.ts";

/** Differs from every real glyph, so a cell marked with it is always sent. */
export const NOT_SHOWN = 0x7fffffff;

/** Typical bytes for a cell: like the one before it, with one new colour, and with two. */
const COSTS = { alike: 2, oneColour: 20, twoColours: 36 };

export function looksSame(cells: Cells, index: number, shown: Cells, shownIndex: number): boolean {
  const glyph = cells.glyphs[index];
  return (
    cells.backgrounds[index] === shown.backgrounds[shownIndex] &&
    glyph === shown.glyphs[shownIndex] &&
    (glyph === BLANK || cells.foregrounds[index] === shown.foregrounds[shownIndex])
  );
}

/** Roughly how many bytes it takes to send a cell. */
export function costOf({ glyphs, backgrounds }: Cells, index: number): number {
  const glyph = glyphs[index];
  if (glyph === UPPER_HALF || glyph === LOWER_HALF) return COSTS.twoColours;
  const isLikeLast = backgrounds[index] === backgrounds[index - 1] && (glyph ?? 0) < 0x80;
  return isLikeLast ? COSTS.alike : COSTS.oneColour;
}

/** Latin, Greek and Cyrillic; and punctuation, arrows, boxes, shapes and braille. */
export function isAlwaysNarrow(glyph: number): boolean {
  return glyph < 0x530 || (glyph >= 0x2000 && glyph < 0x2c00);
}
