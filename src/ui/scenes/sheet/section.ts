import { THEME } from "../../../art/theme.ts";
import { clipLine, type Line, lineWidth, span, wrapLine } from "../../../core/spans.ts";
import { asLine, type Text } from "../../widgets/column.ts";
import type { Writer } from "../../widgets/in-words.ts";
import { indented } from "../../widgets/indent.ts";

/** Writes one row of the sheet. Rows are listed before they are written, so they can be counted. */
export type Row = (column: Writer) => void;

/** From this width, a list is laid out as a table. */
export const TABLE_WIDTH = 76;

export const GAP: Row = (column) => column.gap();

export function pair(label: Text, value: Text = ""): Row {
  return (column) => column.pair(label, value);
}

export function paragraph(line: Line, width: number): Row[] {
  return wrapLine(line, width).map((part) => pair(part));
}

/** Rows that say more about the one above. */
export function detail(line: Line, width: number): Row[] {
  return indented(line, width).map((part) => pair(part));
}

/** Text cut or padded to fill one column of a table, with at least a space after it. */
export function cell(text: Text, width: number): Line {
  const line = clipLine(asLine(text, THEME.label), width - 1);
  return [...line, span(" ".repeat(width - lineWidth(line)), THEME.label)];
}

/** A heading, some rows or else a word on why there are none, and a gap. */
export function section(heading: string, rows: readonly Row[], ifEmpty = ""): Row[] {
  const body = rows.length > 0 ? rows : [pair(ifEmpty)];
  return [(column) => column.heading(heading), ...body, GAP];
}
