/** Text as a terminal lays it out: in cells, a whole character at a time. */

/**
 * Latin, Greek, punctuation, arrows, box drawing, braille and the maps' symbols: one cell for each
 * UTF-16 unit. Anything else needs a segmenter, which is slow to start.
 */
const NARROW =
  /^[ -~\u00a0-\u00ac\u00ae-\u024f\u0391-\u03c9\u2010-\u2027\u2030-\u205e\u2190-\u2302\u2500-\u25fc★☼♠♣♦✚\u2800-\u28ff]*$/;

/** Control codes, lone surrogates, line separators, and marks that reorder the text round them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

// biome-ignore lint/style/noRestrictedGlobals: layout is no part of what a seed makes
let segmenter: Intl.Segmenter | undefined;

/** The text without anything that a terminal would obey rather than show. */
export function printable(text: string): string {
  return text.replace(/[\t\n\r]+/g, " ").replace(UNPRINTABLE, "");
}

/** Whether it is sure that each UTF-16 unit takes one cell. */
export function isNarrow(text: string): boolean {
  return NARROW.test(text);
}

/** Splits printable text into characters as a reader counts them, accents and emoji kept whole. */
export function characters(text: string): string[] {
  if (NARROW.test(text)) return [...text];
  // biome-ignore lint/style/noRestrictedGlobals: layout is no part of what a seed makes
  segmenter ??= new Intl.Segmenter("en");
  return Array.from(segmenter.segment(printable(text)), (piece) => piece.segment);
}

/** How many cells one character takes: 0, 1 or 2. */
export function characterWidth(character: string): number {
  // biome-ignore lint/style/noRestrictedGlobals: only drawing for a terminal measures cells
  return NARROW.test(character) ? 1 : Math.min(2, Bun.stringWidth(character));
}

export function textWidth(text: string): number {
  if (NARROW.test(text)) return text.length;
  return characters(text).reduce((width, character) => width + characterWidth(character), 0);
}

/** As much of the start of the text as fits in `width` cells. */
function leading(text: string, width: number): string {
  let kept = "";
  let used = 0;
  for (const character of characters(text)) {
    used += characterWidth(character);
    if (used > width) break;
    kept += character;
  }
  return kept;
}

/** The text, cut to `width` cells with an ellipsis if it is longer. */
export function clip(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  return width < 1 ? "" : `${leading(text, width - 1).trimEnd()}…`;
}
