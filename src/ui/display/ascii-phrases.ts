/** Signs that need more than one stand-in each, or that mean something else among words. */
import { BLANK } from "../../core/glyphs.ts";
import type { Cells } from "../../core/surface.ts";

/** A phrase may grow into blanks beside it. If there are too few, its signs stand in one by one. */
const PHRASES: readonly (readonly [RegExp, string])[] = [
  [/←↑↓→/g, "arrows"],
  [/↑ ?↓/g, "up/dn"],
  [/← ?→/g, "<->"],
  [/↑(?= +[a-z]{2})/g, "up"],
  [/↓(?= +[a-z]{2})/g, "dn"],
  [/←(?= +[a-z]{2})/g, "<-"],
  [/→(?= +[a-z]{2})/g, "->"],
  [/(?<=\d)°C/g, " C"],
  [/±(\d[\d.]*)°/g, "+-$1"],
  [/(\d[\d.]*)°/g, "$1 deg"],
  [/×½/g, "/2"],
  [/×(?=\d)|(?<=\d )×/g, "x"],
  [/(?<=\d)▲/g, "+"],
  [/(?<=\d)▼/g, "-"],
  [/(?<=[\w.,] )·(?= \w)/g, "-"],
  [/(?<=\w)…(?= {3})/g, "..."],
  [/\w…/g, ".."],
  // The bullets of a list.
  [/●(?= [A-Z][a-z])/g, "*"],
  [/○(?= [A-Z][a-z])/g, "-"],
  // The empty pips of a gauge.
  [/(?<=[◆▮●][◇▯○]*)[◇▯○]|(?<= ▯*)▯(?=▯+ )|(?<= ▯+)▯(?= )/g, "-"],
];

const FIRST_SIGNS = /[←↑↓→°×▲▼·…◇▯●○]/;
/** Takes the place of whatever is not one UTF-16 unit, so that a row's text is as long as the row. */
const OTHER = 0xfffd;

export function rewordPhrases(cells: Cells): void {
  for (let start = 0; start < cells.glyphs.length; start += cells.width) {
    const end = start + cells.width;
    const glyphs = cells.glyphs.subarray(start, end);
    const foregrounds = cells.foregrounds.subarray(start, end);
    reword({ glyphs, foregrounds, backgrounds: cells.backgrounds.subarray(start, end) });
  }
}

type Row = Omit<Cells, "width" | "height">;

function reword(row: Row): void {
  let text = textOf(row);
  if (!FIRST_SIGNS.test(text)) return;
  for (const [phrase, wording] of PHRASES) {
    const matches = [...text.matchAll(phrase)];
    // From the right, as a phrase that grows moves only what follows it.
    for (const { 0: found, 1: figure = "", index } of matches.reverse()) {
      replace(row, index, index + found.length, wording.replace("$1", figure));
    }
    if (matches.length > 0) text = textOf(row);
  }
}

function textOf({ glyphs }: Row): string {
  let text = "";
  for (const glyph of glyphs) text += String.fromCharCode(Math.min(glyph, OTHER));
  return text;
}

function replace(row: Row, start: number, end: number, wording: string): void {
  const growth = wording.length - (end - start);
  const ground = row.backgrounds[start];
  const isFree = (x: number) => row.glyphs[x] === BLANK && row.backgrounds[x] === ground;
  const runFrom = (x: number, step: number): number =>
    isFree(x) ? 1 + runFrom(x + step, step) : 0;

  // Two blanks part one hint from the last, and the edge of the screen needs none.
  const before = runFrom(start - 1, -1);
  const left = Math.min(growth, before === start ? before : Math.max(0, before - 2));
  const right = growth - left;
  if (right > 0) {
    let gap = end;
    while (row.backgrounds[gap] === ground && runFrom(gap, 1) < 2) gap++;
    if (runFrom(gap, 1) <= right) return;
    for (const layer of [row.glyphs, row.foregrounds]) layer.copyWithin(end + right, end, gap);
  }
  row.foregrounds.fill(row.foregrounds[start] ?? 0, start - left, end + right);
  row.glyphs.set(Buffer.from(wording), start - left);
}
