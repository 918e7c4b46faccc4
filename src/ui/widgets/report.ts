/** Prose, headings and figures, written once for both the eye and the ear. */

import { THEME } from "../../art/theme.ts";
import { type Line, lineText, lineWidth, type Span, span, wrapLine } from "../../core/spans.ts";
import { Surface } from "../../core/surface.ts";
import { asLine, Column, type Text } from "./column.ts";
import type { Scroll } from "./scroll.ts";
import { SCROLL_BAR_WIDTH } from "./scroll.ts";

interface Pair {
  label: Text;
  value: Text;
  /** Decoration, which isn't read aloud. */
  sign?: Span;
}

export type Row = { heading: string } | { prose: Text } | Pair;

const SPACE = span(" ", 0);

export function reportHeight(rows: readonly Row[], width: number): number {
  return writeReport(Surface.blank(width, 0), rows);
}

export function drawReport(area: Surface, rows: readonly Row[], scroll: Scroll): void {
  const fits = reportHeight(rows, area.width) <= area.height;
  const height = reportHeight(rows, fits ? area.width : area.width - SCROLL_BAR_WIDTH);
  writeReport(scroll.window(area, height), rows);
}

/** A sentence or more for each row. */
export function reportInWords(rows: readonly Row[]): string[] {
  return rows.map((row) => {
    if ("heading" in row) return `${row.heading}:`;
    if ("prose" in row) return plain(row.prose);
    return `${[plain(row.label), plain(row.value)].filter((part) => part !== "").join(": ")}.`;
  });
}

export function plain(text: Text): string {
  return (typeof text === "string" ? text : lineText(text)).replace(/\s+/g, " ").trim();
}

/** Returns how many rows it took, with a gap before each heading and round each paragraph. */
export function writeReport(area: Surface, rows: readonly Row[]): number {
  const column = new Column(area);
  for (const [index, row] of rows.entries()) {
    const last = rows[index - 1];
    const isRunning = !last || "heading" in last || ("label" in last && "label" in row);
    if (!isRunning) column.gap();
    if ("heading" in row) column.heading(row.heading);
    else if ("prose" in row) column.paragraph(row.prose);
    else writePair(column, row);
  }
  return area.height - column.rowsLeft;
}

/** Neither side is cut: the longer runs on to more rows, which hang clear of the sign. */
function writePair(column: Column, pair: Pair): void {
  const { sign } = pair;
  const label = asLine(pair.label, sign ? THEME.text : THEME.label);
  const value = asLine(pair.value, THEME.bright);
  const lead = (row: number) => (sign ? [row === 0 ? sign : SPACE, SPACE] : []);
  const beside = (other: Line) => Math.max(1, column.width - lineWidth([...lead(0), ...other]) - 1);
  const isLabelLonger = lineWidth(label) >= lineWidth(value);
  const fits = lineWidth(label) <= beside(value);
  const labels = !fits && isLabelLonger ? wrapLine(label, beside(value)) : [label];
  const values = !fits && !isLabelLonger ? wrapLine(value, beside(label)) : [value];
  for (let row = 0; row < Math.max(labels.length, values.length); row++) {
    column.pair([...lead(row), ...(labels[row] ?? [])], values[row] ?? "");
  }
}
