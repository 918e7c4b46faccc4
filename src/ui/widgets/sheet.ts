import { THEME } from "../../art/theme.ts";
import { inset, type Size } from "../../core/geometry.ts";
import type { Surface } from "../../core/surface.ts";
import { clip } from "../../core/text.ts";
import { offerSheet } from "../pointer.ts";
import { MARGIN } from "./chrome.ts";

/** The rows that a sheet keeps for itself: its edge, its title and a gap above, and a gap below. */
const ROWS_ABOVE = 3;
const ROWS_BELOW = 1;

/** The most that a sheet can hold on this screen. */
function sheetRoom(screen: Size): Size {
  return { width: screen.width - 2 * MARGIN, height: screen.height - ROWS_ABOVE - ROWS_BELOW };
}

/**
 * Draws a titled sheet in the middle of the screen and returns the space inside it: `wanted`, or
 * as much of that as fits. A click outside it is `esc`.
 */
export function drawSheet(screen: Surface, title: string, wanted: Size): Surface {
  const room = sheetRoom(screen);
  const inner = {
    width: Math.min(wanted.width, room.width),
    height: Math.min(wanted.height, room.height),
  };
  const width = inner.width + 2 * MARGIN;
  const height = inner.height + ROWS_ABOVE + ROWS_BELOW;
  const x = Math.floor((screen.width - width) / 2);
  const y = Math.floor((screen.height - height) / 2);
  const sheet = screen.part({ x, y, width, height });

  offerSheet(sheet);
  sheet.fill(THEME.sheet);
  sheet.write(0, 0, "▔".repeat(width), THEME.key);
  sheet.write(MARGIN, 1, clip(title.toUpperCase(), inner.width), THEME.bright);
  return sheet.part(inset({ x: 0, y: ROWS_ABOVE, width, height: inner.height }, MARGIN, 0));
}
