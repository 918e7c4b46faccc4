/** Records as a table that a spreadsheet opens as it was meant. */
import { csvFormatRow } from "d3-dsv";
import { withStandIns } from "../../core/stand-ins.ts";
import type { Part, Source } from "../source.ts";
import { type Column, columnsOf } from "./columns.ts";
import type { Rows } from "./formats.ts";
import type { StartPrinter } from "./printer.ts";

/** Without it, Excel reads UTF-8 as the local code page. */
const BYTE_ORDER_MARK = "\ufeff";

/** How a formula starts, in either width, even after blanks that a spreadsheet may trim. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

export function csvPrinter<P extends Part>(source: Source<P>, rows: Rows): StartPrinter<P> {
  const columns = columnsOf(rows, source.given !== undefined);
  // What is generated is ASCII, and a mark would only get in a script's way.
  const mark = source.given || source.isBeyondAscii ? BYTE_ORDER_MARK : "";
  return (style) => {
    let heading = `${style.isAscii ? "" : mark}${csvFormatRow(columns.map(({ name }) => name))}\n`;
    return {
      *print(part) {
        for (const record of part.records(style)) {
          if (heading) yield heading;
          heading = "";
          for (const row of rowsOf(record, rows.list)) yield lineOf(columns, row, record);
        }
      },
      ending: () => heading,
    };
  };
}

function rowsOf(record: object, list: string | undefined): object[] {
  return list === undefined ? [record] : Reflect.get(record, list);
}

function lineOf(columns: readonly Column[], row: object, record: object): string {
  return `${csvFormatRow(columns.map((column) => cellOf(column.value(row, record))))}\n`;
}

function cellOf(value: unknown): string {
  if (typeof value === "string") return asText(withStandIns(value));
  if (Array.isArray(value)) return cellOf(value.join("; "));
  return String(value ?? "");
}

function asText(cell: string): string {
  return FORMULA.test(cell) ? `'${cell}` : cell;
}
