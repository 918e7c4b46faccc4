/** Setting text in columns. */
import { THEME } from "../../../art/theme.ts";
import { CONDITIONS } from "../../../content/items.ts";
import type { Colour } from "../../../core/colour.ts";
import { type Line, lineWidth, type Span, span, wrapLine } from "../../../core/spans.ts";
import { itemColour, itemGlyph, stackName } from "../../../world/gear/describe.ts";
import type { Stack } from "../../../world/gear/item.ts";

const INDENT = 2;

export function spaces(count: number): Span {
  return span(" ".repeat(Math.max(0, count)), THEME.text);
}

/** One line with `left` and `right` at its ends. */
export function spread(left: Line, right: Line, width: number): Line {
  return [...left, spaces(width - lineWidth(left) - lineWidth(right)), ...right];
}

/** Lines run on into one, with a space between each and the next. */
export function joined(lines: readonly Line[]): Line {
  return lines.flatMap((line, index) => (index === 0 ? line : [spaces(1), ...line]));
}

/** Wraps a line with all but its first row set in. */
export function hanging(line: Line, width: number): Line[] {
  if (lineWidth(line) <= width) return [line];
  const [first = [], ...rest] = wrapLine(line, width - INDENT);
  return [first, ...rest.map((row) => [spaces(INDENT), ...row])];
}

/** Sets phrases side by side, starting a new row rather than break one that would fit on it. */
export function packed(phrases: readonly Line[], width: number): Line[] {
  const rows: Line[] = [];
  for (const phrase of phrases) {
    const last = rows.at(-1);
    const longer = last && [...last, spaces(INDENT), ...phrase];
    if (longer && lineWidth(longer) <= width) rows[rows.length - 1] = longer;
    else rows.push(...wrapLine(phrase, width));
  }
  return rows;
}

/** A thing's glyph and its whole name, on as many lines as that takes. */
export function nameLines(stack: Stack, width: number, plain: Colour): Line[] {
  const { item } = stack;
  const isMarked = "condition" in item && item.condition !== "plain";
  const name = [span(stackName(stack), isMarked ? CONDITIONS[item.condition].colour : plain)];
  const glyph = span(`${itemGlyph(item)} `, itemColour(item));
  const [first = [], ...rest] =
    lineWidth(name) + INDENT <= width ? [name] : wrapLine(name, width - INDENT);
  return [[glyph, ...first], ...rest.map((row) => [spaces(INDENT), ...row])];
}

/** A name with a tag after it, or under it if there is no room. The tag is never broken. */
export function tagged(name: readonly Line[], tag: Span, width: number): Line[] {
  const longer = [...(name.at(-1) ?? []), spaces(1), tag];
  if (lineWidth(longer) <= width) return [...name.slice(0, -1), longer];
  return [...name, [spaces(INDENT), tag]];
}
