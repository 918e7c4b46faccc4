import { lineText } from "../../core/spans.ts";
import { colourDepth } from "../../terminal/colour-depth.ts";
import { isDrawn, type Part, type Source } from "../source.ts";
import { ansiWriter } from "./ansi.ts";
import type { StartPrinter } from "./printer.ts";

export async function loadTextPrinter<P extends Part>(source: Source<P>): Promise<StartPrinter<P>> {
  const text = await source.loadText();
  return (style) => {
    const written = style.isColoured ? ansiWriter(colourDepth(process.env)) : lineText;
    return {
      *print(part) {
        for (const line of text(part, style)) yield `${written(line)}\n`;
        if (style.isList && isDrawn(part)) yield "\n";
      },
    };
  };
}
