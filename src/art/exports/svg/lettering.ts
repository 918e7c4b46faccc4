/** The typeface, the room that words take in it, and lines of them set on the page. */
import type { Colour } from "../../../core/colour.ts";
import type { Box, Point } from "../../../core/geometry.ts";
import { sumOf } from "../../../core/numbers.ts";
import { characters, characterWidth } from "../../../core/text.ts";
import { group, hex, text } from "./markup.ts";

/** The first is the one that PNGs are lettered in. The rest are about as wide. */
export const FONTS = "'Fira Sans', 'Helvetica Neue', Arial, 'Liberation Sans', sans-serif";

export interface Lettering {
  size: number;
  colour: Colour;
  isBold?: boolean;
  /** Added after each letter. */
  spacing?: number;
  /** Which part of the words stands at the point: the middle, unless told. */
  anchor?: "start" | "middle" | "end";
  /** An outline that parts the words from what is under them. */
  halo?: Colour;
}

/** In ems, with some to spare in each of the fonts. The first that matches counts. */
const ADVANCES: readonly (readonly [RegExp, number])[] = [
  [/[ijlI.,:;'!| ]/, 0.31],
  [/[ftr()-]/, 0.41],
  [/[mwMW@%&]/, 0.96],
  [/[a-z\d]/, 0.59],
];
const OTHER_ADVANCE = 0.75;
const WIDE_ADVANCE = 1.25;
const BOLD_SPREAD = 1.07;
/** How far the baseline lies below the middle of a line, in ems. */
const BASELINE = 0.35;
const LINE_HEIGHT = 1.2;
const HALO_WIDTH = 0.3;

function advanceOf(character: string): number {
  if (characterWidth(character) === 2) return WIDE_ADVANCE;
  return ADVANCES.find(([letters]) => letters.test(character))?.[1] ?? OTHER_ADVANCE;
}

/** The width to leave for words, whichever of the fonts they come out in. */
export function widthOf(words: string, { size, isBold, spacing = 0 }: Lettering): number {
  const em = isBold ? size * BOLD_SPREAD : size;
  return sumOf(characters(words), (character) => advanceOf(character) * em + spacing);
}

/** The words, cut short with an ellipsis if they are wider than `width`. */
export function fitted(words: string, style: Lettering, width: number): string {
  if (widthOf(words, style) <= width) return words;
  let kept = "";
  for (const character of characters(words)) {
    if (widthOf(`${kept}${character}…`, style) > width) break;
    kept += character;
  }
  return `${kept}…`;
}

/** The room that `label` takes. */
export function boxOf(words: string, at: Point, style: Lettering): Box {
  const width = widthOf(words, style);
  const height = style.size * LINE_HEIGHT;
  const before = { start: 0, middle: width / 2, end: width }[style.anchor ?? "middle"];
  return { x: at.x - before, y: at.y - height / 2, width, height };
}

/** One line of words, with its middle at the height of `at`. */
export function label(words: string, at: Point, style: Lettering): string {
  const { size, halo } = style;
  const setting = {
    x: at.x,
    y: at.y + size * BASELINE,
    "font-size": size,
    "font-weight": style.isBold ? 600 : undefined,
    "letter-spacing": style.spacing,
    "text-anchor": style.anchor ?? "middle",
    fill: hex(style.colour),
  };
  if (halo === undefined) return text(words, setting);
  const outline = { stroke: hex(halo), "stroke-width": size * HALO_WIDTH, "paint-order": "stroke" };
  return group({ "stroke-linejoin": "round" }, text(words, { ...setting, ...outline }));
}
