import { lineText } from "../../core/spans.ts";
import { colourDepth } from "../../terminal/colour-depth.ts";
import type { Printer, Setting, Source } from "./printer.ts";

export async function textPrinter(source: Source, setting: Setting): Promise<Printer> {
  const written = setting.isColoured
    ? (await import("./ansi.ts")).ansiWriter(colourDepth(process.env))
    : lineText;
  const text = await source.loadText();
  return {
    *print(seed) {
      for (const line of text(seed, setting)) yield `${written(line)}\n`;
    },
  };
}
