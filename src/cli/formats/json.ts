import type { Part } from "../source.ts";
import type { Printer, Style } from "./printer.ts";

const INDENT = "  ";
const BEYOND_ASCII = /[\u0080-\uffff]/g;

export function jsonLinesPrinter(style: Style): Printer<Part> {
  return eachRecord(style, (record) => `${JSON.stringify(record)}\n`);
}

/** One indented document: the record itself if there can only be one, otherwise an array. */
export function jsonPrinter(style: Style): Printer<Part> {
  if (!style.isList) return eachRecord(style, (record) => `${indented(record)}\n`);

  let isEmpty = true;
  const element = (record: object) => {
    const before = isEmpty ? "[" : ",";
    isEmpty = false;
    return before + `\n${indented(record)}`.replaceAll("\n", `\n${INDENT}`);
  };
  return { ...eachRecord(style, element), ending: () => (isEmpty ? "[]\n" : "\n]\n") };
}

function eachRecord(style: Style, written: (record: object) => string): Printer<Part> {
  return {
    *print(part) {
      for (const record of part.records(style)) {
        yield style.isAscii ? escaped(written(record)) : written(record);
      }
    },
  };
}

function indented(record: object): string {
  return JSON.stringify(record, null, INDENT);
}

/** The same JSON, in ASCII. */
function escaped(json: string): string {
  return json.replace(
    BEYOND_ASCII,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
