/** Redraws a frame in what a terminal has besides colour: reverse video, bold, dim and shading. */
import { THEME } from "../../art/theme.ts";
import { blueOf, brightness, type Colour, greenOf, redOf } from "../../core/colour.ts";
import { BLANK, glyphCode, LOWER_HALF, UPPER_HALF } from "../../core/glyphs.ts";
import type { Cells } from "../../core/surface.ts";
import { TONES } from "../../terminal/palette-none.ts";

/** What an area becomes from each brightness up, lightest first. Anything darker is blank. */
const SHADES = [
  { from: 225, tone: TONES.plain, block: "█", plain: "#" },
  { from: 190, tone: TONES.plain, block: "▓", plain: "=" },
  { from: 150, tone: TONES.plain, block: "▒", plain: "+" },
  { from: 112, tone: TONES.plain, block: "░", plain: ":" },
  { from: 72, tone: TONES.dim, block: "░", plain: ":" },
  { from: 42, tone: TONES.dim, block: "⠡", plain: "." },
];
const SHADE_BY_LIGHT = Array.from({ length: 256 }, (_, light) =>
  SHADES.find(({ from }) => light >= from),
);

/** A half-block with one half under `dark` and the other over `light` is an outline, and is kept. */
const EDGE = { dark: 42, light: 140 };
/** A glyph this much darker than a ground this light is a badge or a cursor. */
const BADGE = { ground: 110, gap: 70 };
/** Flat ground darker than this is left blank, so that what stands on it shows. */
const LIGHTEST_OPEN_GROUND = 125;
/** A glyph this near to its ground in brightness is texture, such as boards or paving. */
const TEXTURE = 28;
const STRENGTHS = { bold: 220, plain: 170 };
/** Blue is the colour of memory and shadow, so it counts for less. */
const BLUE_WEIGHT = 0.8;
const YOU = glyphCode("@");
const FLOOR = [glyphCode("·"), glyphCode(".")];

export function removeColour(cells: Cells, isAscii: boolean): void {
  const { glyphs, foregrounds, backgrounds } = cells;
  const standsOut = badgeTestFor(cells);
  let previous = BLANK;
  for (let index = 0; index < glyphs.length; index++) {
    const glyph = glyphs[index] ?? BLANK;
    const ink = foregrounds[index] ?? 0;
    const ground = backgrounds[index] ?? 0;
    const isReversed = ground === THEME.selection || standsOut(glyph, ink, ground);
    backgrounds[index] = isReversed ? TONES.reversed : TONES.ground;
    if (isReversed) foregrounds[index] = TONES.ground;
    else if (isHalf(glyph)) shade(cells, index, lightOf(ink), lightOf(ground), isAscii);
    else if (glyph !== BLANK) foregrounds[index] = toneOf(glyph, ink, ground);
    else if (isPartOfPicture(ground, previous, glyphs[index + 1])) {
      shade(cells, index, lightOf(ground), lightOf(ground), isAscii);
    }
    previous = glyph;
  }
}

/** An `@` is you, unless a painter has picked one out: then any others are other people. */
function badgeTestFor({ glyphs, foregrounds, backgrounds }: Cells): typeof isBadge {
  for (let at = glyphs.indexOf(YOU); at >= 0; at = glyphs.indexOf(YOU, at + 1)) {
    if (isBadge(YOU, foregrounds[at] ?? 0, backgrounds[at] ?? 0)) return isBadge;
  }
  return isBadgeOrYou;
}

/** Whether a blank is more than open ground, going by its colour and the glyphs on either side. */
function isPartOfPicture(ground: Colour, left: number, right: number | undefined): boolean {
  return lightOf(ground) > LIGHTEST_OPEN_GROUND || (isHalf(left) && isHalf(right));
}

function isHalf(glyph: number | undefined): boolean {
  return glyph === UPPER_HALF || glyph === LOWER_HALF;
}

/** Brightness alone would lose a red fin against the night. */
function lightOf(colour: Colour): number {
  return (brightness(colour) + Math.max(redOf(colour), greenOf(colour), blueOf(colour))) / 2;
}

function isBadgeOrYou(glyph: number, ink: Colour, ground: Colour): boolean {
  return glyph === YOU || isBadge(glyph, ink, ground);
}

function isBadge(glyph: number, ink: Colour, ground: Colour): boolean {
  if (glyph === BLANK || isHalf(glyph)) return false;
  const light = brightness(ground);
  return light >= BADGE.ground && light - brightness(ink) >= BADGE.gap;
}

/** Lamplight is warm and memory is cold, so on a warm ground only texture is dim. */
function toneOf(glyph: number, ink: Colour, ground: Colour): Colour {
  const isTexture = brightness(ink) - brightness(ground) < TEXTURE && !FLOOR.includes(glyph);
  if (isTexture) return TONES.dim;
  const strength = Math.max(redOf(ink), greenOf(ink), blueOf(ink) * BLUE_WEIGHT);
  if (strength >= STRENGTHS.bold) return TONES.bold;
  const isLit = redOf(ground) > blueOf(ground);
  return strength >= STRENGTHS.plain || isLit || ink === THEME.label ? TONES.plain : TONES.dim;
}

/** `inked` is the brightness of a half-block's own half, and `behind` of the other. */
function shade(cells: Cells, index: number, inked: number, behind: number, isAscii: boolean): void {
  const { glyphs, foregrounds } = cells;
  if (Math.min(inked, behind) < EDGE.dark && Math.max(inked, behind) >= EDGE.light) {
    const isUpperLit = (glyphs[index] === UPPER_HALF) === inked > behind;
    glyphs[index] = isUpperLit ? UPPER_HALF : LOWER_HALF;
    foregrounds[index] = TONES.plain;
    return;
  }
  const found = SHADE_BY_LIGHT[Math.round((inked + behind) / 2)];
  glyphs[index] = found ? glyphCode(isAscii ? found.plain : found.block) : BLANK;
  foregrounds[index] = found?.tone ?? TONES.plain;
}
