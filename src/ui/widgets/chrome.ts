/** What the stage draws round and between scenes. */
import { THEME } from "../../art/theme.ts";
import { type Line, lineWidth, span, wrapLine } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import { namesOf } from "../../core/tables.ts";
import { type Binding, firstKey } from "../keys.ts";
import type { Scene } from "../scene.ts";

export const MARGIN = 2;
const HINT_GAP = 3;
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

/**
 * The line of keys that work here, with `help` at its right end. Where they don't all fit, the
 * last but one goes first: a table lists its way out last, and that hint stays.
 */
export function drawKeyLine(row: Surface, scene: Scene, help: Binding): void {
  row.fill(THEME.keyLine);
  const helpLine = hintLine(scene.field?.()?.hasTyping() ? { ...help, shown: "f1" } : help);
  const helpColumn = row.width - MARGIN - lineWidth(helpLine);
  row.writeLine(helpColumn, 0, helpLine);

  const hints = offeredHints(scene);
  const widthOfAll = () => lineWidth(hints.flat()) + hints.length * HINT_GAP;
  while (hints.length > 1 && MARGIN + widthOfAll() > helpColumn) hints.splice(-2, 1);
  let x = MARGIN;
  for (const hint of hints) x = row.writeLine(x, 0, hint) + HINT_GAP;
}

function offeredHints(scene: Scene): Line[] {
  return namesOf(scene.keys).flatMap((action) => {
    const binding = scene.keys[action];
    return binding?.hint && (scene.offers?.(action) ?? true) ? [hintLine(binding)] : [];
  });
}

export function drawWarning(screen: Surface, text: string): void {
  const lines = wrapLine([span(text, THEME.bright)], screen.width - 2 * MARGIN);
  screen.part({ x: 0, y: 0, width: screen.width, height: lines.length }).fill(WARNING_BACKGROUND);
  for (const [y, line] of lines.entries()) screen.writeLine(MARGIN, y, line);
}
