import { withStandIns } from "../../core/stand-ins.ts";
import type { Part, Style } from "../source.ts";
import type { Printer } from "./printer.ts";

/** Each dungeon's layout on a line of its own, spaces and all. */
export function layoutPrinter(style: Style): Printer<Part> {
  return {
    *print(part) {
      for (const record of part.records(style)) {
        if ("layout" in record) yield `${withStandIns(String(record.layout))}\n`;
      }
    },
  };
}
