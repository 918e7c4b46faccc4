import { tableOf } from "../../core/tables.ts";
import { jsonLinesPrinter, jsonPrinter } from "./json.ts";
import type { Printer, Setting, Source } from "./printer.ts";
import { textPrinter } from "./text.ts";

type MakePrinter = (source: Source, setting: Setting) => Printer | Promise<Printer>;

export const FORMATS = tableOf<MakePrinter>()({
  text: textPrinter,
  json: jsonPrinter,
  jsonl: jsonLinesPrinter,
});

export type Format = keyof typeof FORMATS;
