/** For fonts without braille or blocks, and terminals that draw ambiguous-width glyphs wide. */
import { asciiOf } from "../../core/ascii.ts";
import { mix } from "../../core/colour.ts";
import { BLANK, glyphCode, glyphText } from "../../core/glyphs.ts";
import type { Cells } from "../../core/surface.ts";
import { ASCII_GLYPHS, BLOCK_COVER, spelledBlock } from "./ascii-glyphs.ts";
import { rewordPhrases } from "./ascii-phrases.ts";

const LAST_ASCII = 0x7e;
const BRAILLE = Array.from({ length: 256 }, (_, dots) => String.fromCharCode(0x2800 + dots));
const QUARTERS = { first: 0x2596, last: 0x259f };
const LETTER = /\p{L}/u;

const STAND_INS = new Map(
  [...ASCII_GLYPHS, ...BRAILLE.map((dots) => [dots, asciiOf(dots)] as const)].map(
    ([glyph, plain]) => [glyphCode(glyph), glyphCode(plain)],
  ),
);
const COVERS = new Map(Array.from(BLOCK_COVER, ([block, share]) => [glyphCode(block), share]));

/** What has no stand-in is a block, or is a player's own, in a name, and is left as they wrote it. */
export function replaceSigns(cells: Cells): void {
  const { glyphs } = cells;
  rewordPhrases(cells);
  for (let index = 0; index < glyphs.length; index++) {
    const glyph = glyphs[index] ?? BLANK;
    const standIn = glyph > LAST_ASCII ? STAND_INS.get(glyph) : undefined;
    if (standIn !== undefined && !isInWord(cells, index)) glyphs[index] = standIn;
  }
}

/** Makes each block a blank in its two colours blended, except in lettering, which would blur. */
export function blendBlocks({ glyphs, foregrounds, backgrounds }: Cells): void {
  const lettering = new Set(foregrounds.filter((_, index) => isQuartered(glyphs[index] ?? BLANK)));
  for (let index = 0; index < glyphs.length; index++) {
    const cover = COVERS.get(glyphs[index] ?? BLANK);
    if (cover === undefined || lettering.has(foregrounds[index] ?? 0)) continue;
    backgrounds[index] = mix(backgrounds[index] ?? 0, foregrounds[index] ?? 0, cover);
    glyphs[index] = BLANK;
  }
}

/** Only lettering is drawn in quarter-blocks, so they give away its colours. */
function isQuartered(glyph: number): boolean {
  return glyph >= QUARTERS.first && glyph <= QUARTERS.last;
}

/** Draws in characters the blocks that have not been blended. */
export function spellBlocks({ glyphs }: Cells): void {
  for (let index = 0; index < glyphs.length; index++) {
    const glyph = glyphs[index] ?? BLANK;
    if (COVERS.has(glyph)) glyphs[index] = glyphCode(spelledBlock(glyphText(glyph)));
  }
}

/** Tells the Å of Åsa from a vac-suit, and the Θ of Θέμις from an airlock. */
function isInWord({ glyphs, foregrounds }: Cells, index: number): boolean {
  const isLetter = (at: number) => LETTER.test(glyphText(glyphs[at] ?? BLANK));
  const isPlainLetter = (at: number) =>
    foregrounds[at] === foregrounds[index] && !STAND_INS.has(glyphs[at] ?? BLANK) && isLetter(at);
  return isLetter(index) && (isPlainLetter(index - 1) || isPlainLetter(index + 1));
}
