import { clipLine, type Line, lineWidth } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import { MARGIN } from "./chrome.ts";

/** Writes a line in the middle of a row, cut short if it would touch the edges. */
export function writeCentred(surface: Surface, y: number, line: Line): void {
  const shown = clipLine(line, surface.width - 2);
  surface.writeLine(Math.floor((surface.width - lineWidth(shown)) / 2), y, shown);
}

/** Some rows from the middle of a surface: `widest` across, or as much as leaves margins. */
export function centredPart(surface: Surface, y: number, widest: number, height: number): Surface {
  const width = Math.min(widest, surface.width - 2 * MARGIN);
  return surface.part({ x: Math.floor((surface.width - width) / 2), y, width, height });
}
