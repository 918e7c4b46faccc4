/** Coloured lines as escape codes, for text that scrolls by in the user's own theme. */
import { THEME } from "../../art/theme.ts";
import { blueOf, brightness, type Colour, greenOf, redOf, scale } from "../../core/colour.ts";
import type { Line, Span } from "../../core/spans.ts";
import type { ColourDepth } from "../../terminal/colour-depth.ts";
import { palette16 } from "../../terminal/palette-16.ts";
import { palette256 } from "../../terminal/palette-256.ts";

/** The SGR parameters for a glyph's colour, and for the colour behind it. */
interface Codes {
  ink(colour: Colour, background: Colour): string;
  fill(colour: Colour): string;
}

const FOREGROUND = 30;
const BACKGROUND = 40;
/** What to add to either for the eight bright colours. */
const BRIGHT = 60;

/** The greys would vanish on a light theme, so they become its own plain, bold and dim text. */
const GREYS = new Map<Colour, string>([
  [THEME.text, ""],
  [THEME.bright, "1"],
  [THEME.label, "2"],
]);

/** No other colour is brighter than this, so that it too reads on both black and white. */
const BRIGHTEST_INK = 150;

/** Each line that it writes leaves the terminal's colours as they were. */
export function ansiWriter(depth: ColourDepth): (line: Line) => string {
  const codes = codesFor(depth);
  return (line) => {
    let written = "";
    let style = "";
    for (const part of line) {
      const wanted = styleOf(part, codes);
      if (wanted !== style) written += wanted === "" ? "\x1b[0m" : `\x1b[0;${wanted}m`;
      written += part.text;
      style = wanted;
    }
    return style === "" ? written : `${written}\x1b[0m`;
  };
}

function styleOf({ text, colour, background }: Span, codes: Codes): string {
  if (background === undefined) return GREYS.get(colour) ?? codes.ink(toned(colour), THEME.space);
  if (text === " ") return codes.fill(background);
  return `${codes.ink(colour, background)};${codes.fill(background)}`;
}

function toned(colour: Colour): Colour {
  return brightness(colour) > BRIGHTEST_INK
    ? scale(colour, BRIGHTEST_INK / brightness(colour))
    : colour;
}

function codesFor(depth: ColourDepth): Codes {
  if (depth === "24-bit") {
    const channels = (colour: Colour) => `${redOf(colour)};${greenOf(colour)};${blueOf(colour)}`;
    return {
      ink: (colour) => `38;2;${channels(colour)}`,
      fill: (colour) => `48;2;${channels(colour)}`,
    };
  }
  const palette = depth === "256" ? palette256() : palette16([]);
  const numbered = (layer: number, number: number) => {
    if (depth === "256") return `${layer + 8};5;${number}`;
    return String(layer + (number < 8 ? number : BRIGHT + number - 8));
  };
  return {
    ink: (colour, background) => numbered(FOREGROUND, palette.ink(colour, background)),
    fill: (colour) => numbered(BACKGROUND, palette.fill(colour)),
  };
}
