import { type Line, lineText } from "../core/spans.ts";
import { colourDepth } from "../terminal/colour-depth.ts";
import { type ColourChoice, wantsColour } from "./colour.ts";
import { ansiWriter } from "./formats/ansi.ts";
import { standardOutput } from "./output.ts";

/** Lines as they are to be written to stdout, each with its ending. */
export function forStdout(lines: readonly Line[], colour: ColourChoice | undefined): string[] {
  const isColoured = wantsColour(colour, standardOutput());
  const written = isColoured ? ansiWriter(colourDepth(process.env)) : lineText;
  return lines.map((line) => `${written(line)}\n`);
}
