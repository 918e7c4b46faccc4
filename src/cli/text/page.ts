/** Laying text out on a page of fixed width, so that it never depends on the window. */
import { THEME } from "../../art/theme.ts";
import { PEOPLES, type People } from "../../content/peoples.ts";
import type { Colour } from "../../core/colour.ts";
import type { Point } from "../../core/geometry.ts";
import { type Line, lineWidth, span, wrapLine } from "../../core/spans.ts";

const PAGE_WIDTH = 80;
const MARGIN = 2;
const BODY_WIDTH = PAGE_WIDTH - MARGIN;
/** The blanks between columns. */
export const GUTTER = 2;

/** Goes between the parts of a heading. */
export const DOT = span(" · ", THEME.label);

/** A title, with any note set quietly beside it. */
export function headline(title: string, note: string): Line {
  return [span(title, THEME.bright), ...(note ? [span(`  ${note}`, THEME.label)] : [])];
}

/** A blank line, a headline, and the indented body. */
export function* section(title: string, note: string, body: Iterable<Line>): Iterable<Line> {
  yield [];
  yield headline(title, note);
  yield* indented(body);
}

export function* indented(lines: Iterable<Line>): Iterable<Line> {
  for (const line of lines) yield [...padded([], MARGIN), ...line];
}

/** A lead in a column `leadWidth` wide, with the rest wrapped beside it. */
export function hanging(lead: Line, leadWidth: number, rest: Line): Line[] {
  if (rest.length === 0) return [lead];
  const width = Math.max(leadWidth, lineWidth(lead) + 1);
  return wrapLine(rest, BODY_WIDTH - width).map((line, row) => [
    ...padded(row === 0 ? lead : [], width),
    ...line,
  ]);
}

/** Short entries in as many columns as fit, read downwards. */
export function grid(entries: readonly Line[]): Line[] {
  const width = Math.max(0, ...entries.map(lineWidth)) + GUTTER;
  const columns = Math.max(1, Math.floor((BODY_WIDTH + GUTTER) / width));
  const height = Math.ceil(entries.length / columns);
  return Array.from({ length: height }, (_, row) =>
    entries
      .filter((_, at) => at % height === row)
      .flatMap((entry, at, across) => (at === across.length - 1 ? entry : padded(entry, width))),
  );
}

export function plain(text: string | number): Line {
  return [span(String(text), THEME.text)];
}

/** An entry in a legend. */
export function keyed(glyph: string, colour: Colour, meaning: string): Line {
  return [span(glyph, colour), span(` ${meaning}`, THEME.text)];
}

export function peopleName(people: People | null): Line {
  return people ? [span(PEOPLES[people].name, PEOPLES[people].colour)] : [];
}

export function cellText({ x, y }: Point): string {
  return `${x},${y}`;
}

export function withCommas(entries: readonly Line[]): Line {
  return entries.flatMap((entry, at) => (at === 0 ? entry : [...plain(", "), ...entry]));
}

function padded(line: Line, width: number): Line {
  return [...line, span(" ".repeat(Math.max(0, width - lineWidth(line))), THEME.text)];
}
