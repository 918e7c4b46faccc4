import { type Line, lineText } from "../../core/spans.ts";
import { colourDepth } from "../../terminal/colour-depth.ts";
import { isDrawn, type Part, type Source, type Style } from "../source.ts";
import type { Printer, StartPrinter } from "./printer.ts";

export async function loadTextPrinter<P extends Part>(source: Source<P>): Promise<StartPrinter<P>> {
  const text = await source.loadText();
  return async (style): Promise<Printer<P>> => {
    const written = await lineWriter(style);
    // A map in full colour is made of half-blocks and tints, which ASCII has nothing like.
    const mapStyle = { ...style, isColoured: style.isColoured && !style.isAscii };
    return {
      *print(part) {
        for (const line of text(part, mapStyle)) yield `${written(line)}\n`;
        if (style.isList && isDrawn(part)) yield "\n";
      },
    };
  };
}

async function lineWriter({ isColoured, isAscii }: Style): Promise<(line: Line) => string> {
  const written = isColoured
    ? (await import("./ansi.ts")).ansiWriter(colourDepth(process.env))
    : lineText;
  if (!isAscii) return written;
  const { asciiOf } = await import("../../core/ascii.ts");
  return (line) => written(line.map((part) => ({ ...part, text: asciiOf(part.text) })));
}
