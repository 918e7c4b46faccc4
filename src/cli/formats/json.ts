import { needsStandIn } from "../../core/stand-ins.ts";
import type { Part, Style } from "../source.ts";
import type { Printer } from "./printer.ts";

const INDENT = "  ";
/** What JSON.stringify leaves as it is, besides plain ASCII. */
const LEFT_RAW = /[\u007f-\uffff]+/g;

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

/** The same, for a command that has all it will print in hand. */
export function jsonDocument(value: object): string {
  return escaped(`${indented(value)}\n`, { isAscii: false });
}

function eachRecord(style: Style, written: (record: object) => string): Printer<Part> {
  return {
    *print(part) {
      for (const record of part.records(style)) {
        yield escaped(written(record), style);
      }
    },
  };
}

function indented(record: object): string {
  return JSON.stringify(record, null, INDENT);
}

/** The same JSON, with nothing raw that a terminal would obey, or with nothing but ASCII. */
function escaped(json: string, { isAscii }: Pick<Style, "isAscii">): string {
  const written = (character: string) =>
    isAscii || needsStandIn(character) ? character.split("").map(escapeOf).join("") : character;
  return json.replace(LEFT_RAW, (run) => Array.from(run, written).join(""));
}

function escapeOf(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
