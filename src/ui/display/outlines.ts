import { THEME } from "../../art/theme.ts";
import { BLANK, glyphCode } from "../../core/glyphs.ts";
import type { Cells } from "../../core/surface.ts";

const SIDE = glyphCode("│");
const FOOT = glyphCode("▁");

/** A floating panel is told from the scene behind by its ground. Without colour it needs lines. */
export function outlineSheets({ width, glyphs, foregrounds, backgrounds }: Cells): void {
  const rule = (index: number, glyph: number) => {
    if (glyphs[index] !== BLANK) return;
    glyphs[index] = glyph;
    foregrounds[index] = THEME.label;
  };
  for (let start = 0; start < glyphs.length; start += width) {
    const row = backgrounds.subarray(start, start + width);
    const [left, right] = [row.indexOf(THEME.sheet), row.lastIndexOf(THEME.sheet)];
    if (left <= 0) continue;
    rule(start + left, SIDE);
    rule(start + right, SIDE);
    const isLast = !backgrounds.subarray(start + width, start + 2 * width).includes(THEME.sheet);
    const isEmpty = glyphs
      .subarray(start + left + 1, start + right)
      .every((code) => code === BLANK);
    if (isLast && isEmpty) for (let x = left; x < right; x++) rule(start + x, FOOT);
  }
}
