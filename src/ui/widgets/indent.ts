/** Wrapping text that is set in from the margin. */

import { THEME } from "../../art/theme.ts";
import type { Line } from "../../core/spans.ts";
import { lineWidth, span, wrapLine } from "../../core/spans.ts";

const INDENT = span("  ", THEME.text);

/** Wraps a line beside `lead`, such as a bullet. Its later rows start under its first. */
export function hangingFrom(lead: Line, line: Line, width: number): Line[] {
  const blank = span(" ".repeat(lineWidth(lead)), THEME.text);
  return wrapLine(line, width - lineWidth(lead)).map((row, index) =>
    index === 0 ? [...lead, ...row] : [blank, ...row],
  );
}

/** Wraps a line with every row set in, as saying more about whatever is above it. */
export function indented(line: Line, width: number): Line[] {
  return hangingFrom([INDENT], line, width);
}
