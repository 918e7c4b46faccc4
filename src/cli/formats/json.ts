import type { Printer, Setting, Source } from "./printer.ts";

const INDENT = "  ";

export function jsonLinesPrinter(source: Source): Printer {
  return eachRecord(source, (record) => `${JSON.stringify(record)}\n`);
}

/** One indented document: the record itself if there can only be one, otherwise an array. */
export function jsonPrinter(source: Source, { isBatch }: Setting): Printer {
  if (source.isSingle && !isBatch) return eachRecord(source, (record) => `${indented(record)}\n`);

  let isEmpty = true;
  const element = (record: object) => {
    const before = isEmpty ? "[" : ",";
    isEmpty = false;
    return before + `\n${indented(record)}`.replaceAll("\n", `\n${INDENT}`);
  };
  return { ...eachRecord(source, element), ending: () => (isEmpty ? "[]\n" : "\n]\n") };
}

function eachRecord(source: Source, written: (record: object) => string): Printer {
  return {
    *print(seed) {
      for (const record of source.records(seed)) yield written(record);
    },
  };
}

function indented(record: object): string {
  return JSON.stringify(record, null, INDENT);
}
