/** Frames for a screen reader, which speaks whatever is written: "9", if that is all that changed. */
import type { Point } from "../core/geometry.ts";
import { glyphsText } from "../core/glyphs.ts";
import type { Cells } from "../core/surface.ts";
import { textWidth } from "../core/text.ts";
import type { Pen } from "./pen.ts";
import { NOT_SHOWN } from "./shown.ts";
import { CSI } from "./tokenizer.ts";

const ERASE_TO_END = `${CSI}K`;

/** A row's text, unless what it shows is unknown or is not on the picture's one background. */
type Row = string | undefined;

/**
 * Sends each new line of a picture in one colour as one run of text, from the top down. A line that
 * has only moved is slid into place, and one that is being typed in gets just its new letters.
 */
export function sendWholeLines(cells: Cells, shown: Cells, cursor: Point, pen: Pen): void {
  const [ink = 0, ground = 0] = [cells.foregrounds[0], cells.backgrounds[0]];
  const wanted = rowsOf(cells, ground);
  const rows = rowsOf(shown, ground);
  slideLines(rows, wanted, pen);
  for (const [y, text = textOf(cells, y)] of wanted.entries()) {
    const old = rows[y];
    if (text === old) continue;
    const kept = y === cursor.y && cursor.x > 0 ? untouchedBy(text, old) : "";
    pen.moveTo(textWidth(kept), y);
    pen.setColours(ink, ground);
    pen.text(ERASE_TO_END + text.slice(kept.length));
    pen.forget();
  }
}

function rowsOf(cells: Cells, ground: number): Row[] {
  const { width, height, glyphs, backgrounds } = cells;
  return Array.from({ length: height }, (_, y) => {
    const span = [y * width, (y + 1) * width] as const;
    const isKnown = !glyphs.subarray(...span).includes(NOT_SHOWN);
    const isPlain = backgrounds.subarray(...span).every((colour) => colour === ground);
    return isKnown && isPlain ? textOf(cells, y) : undefined;
  });
}

function textOf({ glyphs, width }: Cells, y: number): string {
  return glyphsText(glyphs.subarray(y * width, (y + 1) * width)).trimEnd();
}

/** The start of a line, if the change to it is only typing or rubbing out at its end. */
function untouchedBy(text: string, old = ""): string {
  if (old.startsWith(text)) return text;
  const isAccent = /^\p{M}|^\u200d/u.test(text.slice(old.length));
  return text.startsWith(old) && !isAccent ? old : "";
}

/** Moves the lines that are still wanted to their new rows, on the terminal and in `rows`. */
function slideLines(rows: Row[], wanted: readonly Row[], pen: Pen): void {
  for (const [y, text] of wanted.entries()) {
    if (!text || rows[y] === text) continue;
    const from = rows.findIndex((row, index) => row === text && wanted[index] !== text);
    const move = from < 0 ? undefined : moveFor(from, y, rows, wanted);
    if (!move) continue;
    const count = Math.abs(y - from);
    pen.shiftRows(move.lost, move.gap, count);
    rows.splice(move.lost, count);
    rows.splice(move.gap, 0, ...Array.from({ length: count }, () => undefined));
  }
}

/** Moves a run of lines over those beside it, unless one of those is already in its place. */
function moveFor(from: number, to: number, rows: readonly Row[], wanted: readonly Row[]) {
  let length = 1;
  while (rows[from + length] && rows[from + length] === wanted[to + length]) length++;
  const move = to < from ? { lost: to, gap: to + length } : { lost: from + length, gap: from };
  const lost = rows.slice(move.lost, move.lost + Math.abs(to - from));
  const isInTheWay = lost.some((row, index) => row && row === wanted[move.lost + index]);
  return isInTheWay ? undefined : move;
}
