/** Names, sentences, glyphs and colours. */
import { COLOURS } from "../../../content/packs/colours.ts";
import type { Colour } from "../../../core/colour.ts";
import { quoted } from "../../../core/guesses.ts";
import { isNameIn, namesOf } from "../../../core/tables.ts";
import { isNarrow } from "../../../core/text.ts";
import { type Argument, inRow, mapped, single } from "./arguments.ts";
import { type Cursor, folded, keywordOf } from "./cursor.ts";
import type { Place } from "./faults.ts";
import type { Token } from "./tokens.ts";

/** A name, kept with its place until what it refers to has been looked up. */
export interface Mention extends Place {
  text: string;
}

const LONGEST_NAME = 40;
const LONGEST_TEXT = 200;
const HEX_COLOUR = /^#[0-9a-f]{6}$/;

/** Words, as far as the end of the line or the next field. The first is never a keyword. */
export const NAME = words("NAME", LONGEST_NAME, (cursor) => cursor.nextInField);

/** One word, or several in quotes. */
export const WORD = words("WORD", LONGEST_NAME, () => undefined);

/** A quotation, or else the rest of the line. */
export const TEXT = plain(
  words("TEXT", LONGEST_TEXT, (cursor, first) => (first.isQuoted ? undefined : cursor.nextOnLine)),
);

const GLYPH: Argument<string> = single("GLYPH", (token, { faults }) => {
  const glyph = token.text.normalize();
  if (glyph.length === 1 && isNarrow(glyph)) return glyph;
  const advice = "Use one letter, digit or symbol that is one cell wide.";
  return faults.add(token, `${quoted(glyph)} is not a glyph.`, advice);
});

export const COLOUR: Argument<Colour> = single("COLOUR", (token, { faults }) => {
  const name = folded(token.text);
  if (HEX_COLOUR.test(name)) return Number.parseInt(name.slice(1), 16);
  if (isNameIn(COLOURS, name)) return COLOURS[name];
  if (!name.startsWith("#")) {
    return faults.unknown(token, "a colour", namesOf(COLOURS), "Any can be written like #ff8800.");
  }
  return faults.add(token, `${quoted(name)} is not a colour.`, "Give six digits, like #ff8800.");
});

export const LOOK = inRow({ glyph: GLYPH, colour: COLOUR });

/** The words without their place. */
export function plain(argument: Argument<Mention>): Argument<string> {
  return mapped(argument, ({ text }) => text);
}

function words(
  shape: string,
  longest: number,
  following: (cursor: Cursor, first: Token) => Token | undefined,
): Argument<Mention> {
  return {
    shape,
    read(cursor) {
      const first = cursor.nextOnLine;
      if (!first) return cursor.missing(shape);
      let typed = "";
      for (let word: Token | undefined = first; word; word = following(cursor, first)) {
        typed += keywordOf(word) === "," ? "," : ` ${word.text}`;
        cursor.advance();
      }
      const text = typed.replace(/ +/g, " ").trim().normalize();
      if (text === "") return cursor.faults.add(first, `${shape} is empty.`);
      if (text.length <= longest) return { ...first, text };
      return cursor.faults.add(first, `${shape} can have at most ${longest} characters.`);
    },
  };
}
