import { THEME } from "../../art/theme.ts";
import { glyphText } from "../../core/glyphs.ts";
import { type Line, type Span, span } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import type { Style } from "../source.ts";
import { plain } from "./page.ts";

/** A picture as lines of text. One too wide for the terminal is cut, as wrapping would shred it. */
export function pictureLines(picture: Surface, style: Style): Line[] {
  const shown = picture.part({
    x: 0,
    y: 0,
    width: Math.min(picture.width, style.columns),
    height: picture.height,
  });
  const lines = rowsOf(shown, style);
  if (shown.width === picture.width) return lines;
  return [...lines, [span(`Cut to fit: the whole needs ${picture.width} columns.`, THEME.label)]];
}

/** A cell with both its colours. The surface must start at its picture's top left. */
export function spanAt({ cells }: Surface, x: number, y: number): Span {
  const index = y * cells.width + x;
  return {
    text: glyphText(cells.glyphs[index] ?? 0),
    colour: cells.foregrounds[index] ?? 0,
    background: cells.backgrounds[index] ?? 0,
  };
}

function rowsOf(picture: Surface, { isColoured, isAscii }: Style): Line[] {
  if (isColoured) return colouredRows(picture);
  if (!isAscii) return picture.rows().map(plain);
  // An ASCII map has no backgrounds, but its glyphs keep their colours in case any are wanted.
  return colouredRows(picture).map((row) => {
    const end = row.findLastIndex(({ text }) => text !== " ") + 1;
    return row.slice(0, end).map(({ text, colour }) => span(text, colour));
  });
}

function colouredRows(picture: Surface): Line[] {
  return Array.from({ length: picture.height }, (_, y) =>
    Array.from({ length: picture.width }, (_, x) => spanAt(picture, x, y)),
  );
}
