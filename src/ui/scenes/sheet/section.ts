import { THEME } from "../../../art/theme.ts";
import { type Line, span, wrapLine } from "../../../core/spans.ts";
import type { Column, Text } from "../../widgets/column.ts";

/** Writes one row of the sheet. Rows are listed before they are written, so they can be counted. */
export type Row = (column: Column) => void;

const INDENT = "  ";

export function pair(label: Text, value: Text = ""): Row {
  return (column) => column.pair(label, value);
}

/** Rows that say more about the one above, wrapped to a column `width` wide. */
export function detail(line: Line, width: number): Row[] {
  const indent = span(INDENT, THEME.label);
  return wrapLine(line, width - INDENT.length).map((part) => pair([indent, ...part]));
}

/** A heading, some rows or else a word on why there are none, and a gap. */
export function section(heading: string, rows: readonly Row[], ifEmpty = ""): Row[] {
  const body = rows.length > 0 ? rows : [pair(ifEmpty)];
  return [(column) => column.heading(heading), ...body, (column) => column.gap()];
}
