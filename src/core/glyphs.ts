/** Characters as numbers, so that a screen of them fits in a typed array. */

/** Fills the cell under the right half of a wide character. */
export const WIDE_TAIL = 0;
export const BLANK = 0x20;
export const UPPER_HALF = 0x2580;
export const LOWER_HALF = 0x2584;

/** A single code point is its own number; longer characters are numbered from past Unicode's end. */
const FIRST_CLUSTER = 0x110000;
const clusters: string[] = [];
const clusterCodes = new Map<string, number>();

export function glyphCode(character: string): number {
  const first = character.codePointAt(0) ?? BLANK;
  if (character.length <= (first > 0xffff ? 2 : 1)) return first;
  let code = clusterCodes.get(character);
  if (code === undefined) {
    code = FIRST_CLUSTER + clusters.push(character) - 1;
    clusterCodes.set(character, code);
  }
  return code;
}

export function glyphText(code: number): string {
  if (code === WIDE_TAIL) return "";
  return code < FIRST_CLUSTER ? String.fromCodePoint(code) : (clusters[code - FIRST_CLUSTER] ?? "");
}

/** The text of a row of cells. Most rows are nothing but code points, and are read in one go. */
export function glyphsText(codes: Uint32Array): string {
  const isPlain = !codes.includes(WIDE_TAIL) && Math.max(...codes) < FIRST_CLUSTER;
  return isPlain ? String.fromCodePoint(...codes) : Array.from(codes, glyphText).join("");
}
