/** What the stage draws round and between scenes. */
import { THEME } from "../../art/theme.ts";
import { type Line, span, wrapLine } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import { type Binding, firstKey } from "../keys.ts";

export const MARGIN = 2;
const DIMMING = 0.55;
const WARNING_BACKGROUND = 0x70241c;

/** Darkens a scene so that a panel stands out over it. */
export function dim(surface: Surface): void {
  for (let y = 0; y < surface.height; y++) {
    for (let x = 0; x < surface.width; x++) surface.tint(x, y, THEME.space, DIMMING);
  }
}

/** "f fire": a key and what it does. */
export function hintLine(binding: Binding): Line {
  return [span(firstKey(binding), THEME.key), span(` ${binding.hint}`, THEME.label)];
}

export function drawWarning(screen: Surface, text: string): void {
  const lines = wrapLine([span(text, THEME.bright)], screen.width - 2 * MARGIN);
  screen.part({ x: 0, y: 0, width: screen.width, height: lines.length }).fill(WARNING_BACKGROUND);
  for (const [y, line] of lines.entries()) screen.writeLine(MARGIN, y, line);
}
