/** The first step in hand has rows of its own over a map, so that it hides no place or name. */
import { THEME } from "../../../art/theme.ts";
import type { Line } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { drawReminder } from "../../guide/draw.ts";

/** Draws any step at the top of an empty view, and returns what is left for the map. */
export function belowReminder(view: Surface, step: Line | undefined): Surface {
  if (!step) return view;
  view.fill(THEME.space);
  drawReminder(view, step);
  const y = view.rows().findLastIndex((row) => row.trim() !== "") + 1;
  return view.part({ x: 0, y, width: view.width, height: view.height - y });
}
