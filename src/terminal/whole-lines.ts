/** Frames for a screen reader, which speaks whatever is written: "9", if that is all that changed. */
import { glyphsText } from "../core/glyphs.ts";
import type { Cells } from "../core/surface.ts";
import type { Pen } from "./pen.ts";
import { looksSame } from "./shown.ts";
import { CSI } from "./tokenizer.ts";

const ERASE_LINE = `${CSI}2K`;

/**
 * Sends each row that has changed as one run of text, from the top down, with no blanks after it.
 * A row takes the colours of its first cell.
 */
export function sendWholeLines(cells: Cells, shown: Cells, pen: Pen): void {
  const { width, height, glyphs, foregrounds, backgrounds } = cells;
  for (let y = 0; y < height; y++) {
    const start = y * width;
    const row = glyphs.subarray(start, start + width);
    if (row.every((_, x) => looksSame(cells, start + x, shown, start + x))) continue;
    pen.moveTo(0, y);
    pen.setColours(foregrounds[start] ?? 0, backgrounds[start] ?? 0);
    pen.text(ERASE_LINE + glyphsText(row).trimEnd());
    pen.forget();
  }
}
