import { blueOf, brightness, type Colour, greenOf, redOf } from "../core/colour.ts";
import { lerp } from "../core/numbers.ts";
import { type Palette, peakOf, remembered } from "./palette.ts";

/** A number's bits are its red, green and blue, and whether it is the bright kind. */
const BLACK = 0;
const RED = 1;
const GREEN = 2;
const BLUE = 4;
const WHITE = 7;
const BRIGHT = 8;
const GREY = BRIGHT | BLACK;

/** Roughly how bright each is in common themes. */
const LIGHTS = [0, 70, 125, 175, 80, 90, 145, 205, 110, 135, 185, 230, 125, 145, 205, 255];
const LEGIBLE_GAP = 60;

/** An area is black unless its strongest channel reaches this. */
const DIMMEST_AREA = 110;
/** Blue is the only dark colour, so it comes in early. Yellow would drown what a lamp lights. */
const DIMMEST_AREAS: Readonly<Record<number, number>> = { [BLUE]: 72, [RED | GREEN]: 160 };
const DIMMEST_COLOURED_GLYPH = 110;
const DIMMEST_BRIGHT_COLOUR = 200;
const DIMMEST_WHITE = 140;
const DIMMEST_BRIGHT_WHITE = 225;
/** Below this saturation a colour is a grey. */
const LEAST_SATURATION = 0.33;
/** Green counts from a little under half way, so that orange is yellow and only red is red. */
const ORANGE_GREEN_SHARE = 0.42;

/**
 * Themes change these colours, so they are picked by hue and role rather than by nearness.
 * `highlights` are backgrounds that must show, however dark they are.
 */
export function palette16(highlights: readonly Colour[]): Palette {
  const area = remembered(areaNumber);
  const fill = (colour: Colour) => (highlights.includes(colour) ? BLUE : area(colour));
  const glyph = remembered(glyphNumber);

  const ink = (colour: Colour, background: Colour): number => {
    const behind = LIGHTS[fill(background)] ?? 0;
    const isLegible = (number: number) => Math.abs((LIGHTS[number] ?? 0) - behind) >= LEGIBLE_GAP;
    if (brightness(colour) < brightness(background) && isLegible(BLACK)) return BLACK;
    const number = glyph(colour);
    if (isLegible(number)) return number;
    if (isLegible(number | BRIGHT)) return number | BRIGHT;
    return isLegible(WHITE) ? WHITE : BLACK;
  };

  return { hasSolidHalves: true, fill, ink };
}

function areaNumber(colour: Colour): number {
  const number = hueOf(colour) ?? greyOf(colour);
  return peakOf(colour) >= (DIMMEST_AREAS[number] ?? DIMMEST_AREA) ? number : BLACK;
}

function glyphNumber(colour: Colour): number {
  const peak = peakOf(colour);
  const hue = hueOf(colour);
  if (peak < DIMMEST_COLOURED_GLYPH || hue === undefined) return greyOf(colour);
  const isPlainBlue = hue === BLUE;
  return isPlainBlue || peak >= DIMMEST_BRIGHT_COLOUR ? hue | BRIGHT : hue;
}

function greyOf(colour: Colour): number {
  const light = brightness(colour);
  if (light >= DIMMEST_BRIGHT_WHITE) return BRIGHT | WHITE;
  return light >= DIMMEST_WHITE ? WHITE : GREY;
}

/** The nearest of the six hues, unless the colour is a grey. */
function hueOf(colour: Colour): number | undefined {
  const peak = peakOf(colour);
  const floor = Math.min(redOf(colour), greenOf(colour), blueOf(colour));
  if (peak - floor < peak * LEAST_SATURATION) return undefined;
  const reaches = (channel: number, share: number) => channel > lerp(floor, peak, share);
  return (
    (reaches(redOf(colour), 0.5) ? RED : 0) |
    (reaches(greenOf(colour), ORANGE_GREEN_SHARE) ? GREEN : 0) |
    (reaches(blueOf(colour), 0.5) ? BLUE : 0)
  );
}
