/** Darkens every ground, and lifts whatever is written on it until it stands clear. */
import { THEME } from "../../art/theme.ts";
import { blueOf, brightness, type Colour, greenOf, mix, redOf, scale } from "../../core/colour.ts";
import { BLANK, LOWER_HALF, UPPER_HALF } from "../../core/glyphs.ts";
import type { Cells } from "../../core/surface.ts";
import { memoised } from "./memo.ts";

/** WCAG 2's ratios: its strictest for text, and the one for graphics. */
const LEAST_CONTRAST = { text: 7, drawing: 3 };
/** From here to the end of braille are lines, shapes and dots. The floor's dot is one too. */
const DRAWING = { first: 0x2200, last: 0x28ff, floor: 0xb7 };

const BLACK = 0x000000;
const WHITE = 0xffffff;
/** How much of the brightness of the darkest area is kept. The lightest keeps it all. */
const SHADOW = 0.25;
const INK_GAIN = 1.25;
const STEP = 0.04;
/** On a ground with this luminance, white and black have the same contrast. */
const MIDDLE_LUMINANCE = 0.18;

const GROUNDS = new Map<Colour, Colour>([
  [THEME.selection, 0x0030b0],
  [THEME.keyLine, THEME.keyLine],
  [THEME.sheet, 0x141c30],
]);

const areaOf = memoised(
  (colour) =>
    GROUNDS.get(colour) ?? scale(colour, SHADOW + (1 - SHADOW) * (brightness(colour) / 255)),
);
const TEXT = stylesFor(LEAST_CONTRAST.text);
const DRAWN = stylesFor(LEAST_CONTRAST.drawing);

export function heightenContrast({ glyphs, foregrounds, backgrounds }: Cells): void {
  for (let index = 0; index < glyphs.length; index++) {
    const glyph = glyphs[index] ?? BLANK;
    const foreground = foregrounds[index] ?? 0;
    const area = areaOf(backgrounds[index] ?? 0);
    if (glyph === BLANK || glyph === UPPER_HALF || glyph === LOWER_HALF) {
      foregrounds[index] = areaOf(foreground);
      backgrounds[index] = area;
    } else {
      const styles = isDrawing(glyph) ? DRAWN : TEXT;
      const ground = styles.ground(area);
      foregrounds[index] = styles.ink(foreground, ground);
      backgrounds[index] = ground;
    }
  }
}

function isDrawing(glyph: number): boolean {
  return glyph === DRAWING.floor || (glyph >= DRAWING.first && glyph <= DRAWING.last);
}

function stylesFor(least: number) {
  const opposite = (ground: Colour) => (luminance(ground) < MIDDLE_LUMINANCE ? WHITE : BLACK);
  const pushed = (colour: Colour, toward: Colour, against: Colour): Colour => {
    for (let share = 0; share < 1; share += STEP) {
      const moved = mix(colour, toward, share);
      const isOnItsSide = luminance(moved) > luminance(against) === (toward === WHITE);
      if (isOnItsSide && contrast(moved, against) >= least) return moved;
    }
    return toward;
  };
  return {
    /** Nothing stands clear of a middling ground, so that has to move first. */
    ground: memoised((area) => pushed(area, opposite(area) ^ WHITE, opposite(area))),
    ink: memoised((colour, ground) => pushed(vivid(colour), opposite(ground), ground)),
  };
}

/** Brighter, without changing hue. */
function vivid(colour: Colour): Colour {
  const peak = Math.max(1, redOf(colour), greenOf(colour), blueOf(colour));
  return scale(colour, Math.min(INK_GAIN, 255 / peak));
}

const LINEAR = Array.from({ length: 256 }, (_, level) => {
  const share = level / 255;
  return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
});

function luminance(colour: Colour): number {
  const linear = (level: number) => LINEAR[level] ?? 0;
  return (
    0.2126 * linear(redOf(colour)) +
    0.7152 * linear(greenOf(colour)) +
    0.0722 * linear(blueOf(colour))
  );
}

function contrast(a: Colour, b: Colour): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}
