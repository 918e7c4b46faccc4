/** For fonts without braille or blocks, and terminals that draw ambiguous-width glyphs wide. */
import { asciiOf } from "../core/ascii.ts";
import { BLANK, glyphCode, glyphText, LOWER_HALF, UPPER_HALF, WIDE_TAIL } from "../core/glyphs.ts";
import type { Surface } from "../core/surface.ts";

const LAST_ASCII = 0x7e;
/** Where the game needs other stand-ins than a printed map: `@` is you, and an empty pip isn't a full one. */
const ON_SCREEN = { "☼": "Q", "◉": "Q", "◇": "o" };
const standIns = new Map(
  Object.entries(ON_SCREEN).map(([glyph, plain]) => [glyphCode(glyph), glyphCode(plain)]),
);

export function wantsAscii(environment: Record<string, string | undefined>): boolean {
  return environment.ORRERY_ASCII === "1";
}

/** Redraws a whole screen in ASCII. A half-block becomes a blank in its two colours blended. */
export function reduceToAscii(screen: Surface): void {
  const { glyphs, backgrounds, width } = screen.cells;
  for (const [index, glyph] of glyphs.entries()) {
    if (glyph === UPPER_HALF || glyph === LOWER_HALF) {
      backgrounds[index] = screen.backgroundAt(index % width, Math.floor(index / width));
      glyphs[index] = BLANK;
    } else if (glyph > LAST_ASCII && glyphs[index + 1] !== WIDE_TAIL) {
      glyphs[index] = standInFor(glyph);
    }
  }
}

/** A letter with no stand-in is a player's own, in a name, and is left as they wrote it. */
function standInFor(glyph: number): number {
  let code = standIns.get(glyph);
  if (code === undefined) {
    const text = glyphText(glyph);
    const plain = asciiOf(text);
    code = plain === "?" && /\p{L}/u.test(text) ? glyph : glyphCode(plain.charAt(0));
    standIns.set(glyph, code);
  }
  return code;
}
