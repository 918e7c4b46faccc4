import { THEME } from "../../art/theme.ts";
import { type Line, lineWidth, type Span, span } from "../../core/spans.ts";
import { GUTTER } from "./page.ts";

/** Widths are fixed ahead, so that rows can be printed as they are made and still line up. */
export interface Column<Row> {
  heading: string;
  width: number;
  alignRight?: boolean;
  cell(row: Row): Line;
}

export interface Table<Row> {
  columns: readonly Column<Row>[];
  /** The blanks between columns, if not the usual two. */
  gutter?: number;
  /** Anything more to say about a row, on a line beneath it. */
  note?(row: Row): string | undefined;
}

export function* tableLines<Row>(table: Table<Row>, rows: Iterable<Row>): Iterable<Line> {
  yield aligned(table, ({ heading }) => [span(heading, THEME.label)]);
  for (const row of rows) {
    yield aligned(table, (column) => column.cell(row));
    const note = table.note?.(row);
    if (note) yield [span(`  ${note}`, THEME.label)];
  }
}

/** One cell from each column, with no blanks after the last. */
function aligned<Row>(
  { columns, gutter = GUTTER }: Table<Row>,
  cellOf: (column: Column<Row>) => Line,
): Line {
  const line: Span[] = [];
  let owed = 0;
  for (const column of columns) {
    const cell = cellOf(column);
    const slack = Math.max(0, column.width - lineWidth(cell));
    const before = column.alignRight ? slack : 0;
    owed += before;
    if (cell.length > 0) {
      line.push(span(" ".repeat(owed), THEME.text), ...cell);
      owed = 0;
    }
    owed += slack - before + gutter;
  }
  return line;
}
