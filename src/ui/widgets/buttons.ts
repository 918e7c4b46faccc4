/** What the mouse can press: buttons, and the arrows beside a value. */

import { THEME } from "../../art/theme.ts";
import type { Line } from "../../core/spans.ts";
import { clipLine, lineWidth } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import type { Binding } from "../keys.ts";
import { firstKey } from "../keys.ts";
import { offerPointer } from "../pointer.ts";

/** A button, or a note that says why there is none. */
export interface Prompt {
  line: Line;
  click?(): void;
}

export function button(binding: Binding, label: string, click: () => void): Prompt {
  const key = { text: ` ${firstKey(binding)} `, colour: THEME.space, background: THEME.key };
  const words = { text: ` ${label} `, colour: THEME.bright, background: THEME.selection };
  return { line: [key, words], click };
}

/** Draws it over the left end of a row. */
export function drawPrompt(row: Surface, prompt: Prompt | undefined): void {
  if (!prompt) return;
  const line = clipLine(prompt.line, row.width);
  row.writeLine(0, 0, line);
  offerPointer(row.part({ x: 0, y: 0, width: lineWidth(line), height: 1 }), {
    click: prompt.click,
  });
}

/** An arrow that steps a value back or on. A click may miss it by a column. */
export function drawStepArrow(
  row: Surface,
  x: number,
  by: 1 | -1,
  step: (by: 1 | -1) => void,
): void {
  row.put(x, 0, by < 0 ? "◂" : "▸", THEME.key);
  offerPointer(row.part({ x: x - 1, y: 0, width: 3, height: 1 }), { click: () => step(by) });
}
