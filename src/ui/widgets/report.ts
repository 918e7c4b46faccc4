/** Prose, headings and figures, written once for both the eye and the ear. */
import { THEME } from "../../art/theme.ts";
import { type Line, lineText, lineWidth, type Span, span, wrapLine } from "../../core/spans.ts";
import { Surface } from "../../core/surface.ts";
import { asLine, Column, type Text } from "./column.ts";
import type { Scroll } from "./scroll.ts";

export type Row =
  | { heading: string }
  | { prose: Text }
  /** `sign` is decoration, and isn't read aloud. */
  | { label: Text; value: Text; sign?: Span };

/** The columns that a scroll bar takes. */
const BAR_WIDTH = 2;

export function reportHeight(rows: readonly Row[], width: number): number {
  return writeReport(Surface.blank(width, 0), rows);
}

export function drawReport(area: Surface, rows: readonly Row[], scroll: Scroll): void {
  const fits = reportHeight(rows, area.width) <= area.height;
  const height = reportHeight(rows, fits ? area.width : area.width - BAR_WIDTH);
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
    else writePair(column, labelOf(row), asLine(row.value, THEME.bright));
  }
  return area.height - column.rowsLeft;
}

function labelOf({ label, sign }: { label: Text; sign?: Span }): Line {
  if (!sign) return asLine(label, THEME.label);
  return [sign, span(" ", 0), ...asLine(label, THEME.text)];
}

/** Neither side is cut: the longer runs on to more rows. */
function writePair(column: Column, label: Line, value: Line): void {
  const isLabelLonger = lineWidth(label) >= lineWidth(value);
  const beside = (other: Line) => Math.max(1, column.width - lineWidth(other) - 1);
  const fits = lineWidth(label) <= beside(value);
  const labels = !fits && isLabelLonger ? wrapLine(label, beside(value)) : [label];
  const values = !fits && !isLabelLonger ? wrapLine(value, beside(label)) : [value];
  for (let row = 0; row < Math.max(labels.length, values.length); row++) {
    column.pair(labels[row] ?? "", values[row] ?? "");
  }
}
