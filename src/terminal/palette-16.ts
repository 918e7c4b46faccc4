import { blueOf, brightness, type Colour, greenOf, redOf } from "../core/colour.ts";
import { lerp } from "../core/numbers.ts";
import { type Palette, remembered } from "./palette.ts";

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
const LEGIBLE_GAP = 50;

/** Blue is the only dark colour, so it alone stands in for dim areas such as a selection. */
const DIMMEST_BLUE_AREA = 38;
const DIMMEST_AREA = 100;
const DIMMEST_COLOURED_GLYPH = 110;
const DIMMEST_BRIGHT_COLOUR = 200;
const DIMMEST_WHITE = 140;
const DIMMEST_BRIGHT_WHITE = 225;
/** Below this saturation a colour is a grey. */
const LEAST_SATURATION = 0.33;
/** A channel counts from this far between the weakest and the strongest. It makes orange yellow. */
const HUE_THRESHOLD = 0.45;

/** Themes change these colours, so they are picked by hue and role rather than by nearness. */
export function palette16(): Palette {
  const fill = remembered(areaNumber);
  const glyph = remembered(glyphNumber);

  const ink = (colour: Colour, background: Colour): number => {
    const behind = LIGHTS[fill(background)] ?? 0;
    const isLegible = (number: number) => Math.abs((LIGHTS[number] ?? 0) - behind) >= LEGIBLE_GAP;
    const number = glyph(colour);
    if (brightness(colour) < brightness(background) && isLegible(BLACK)) return BLACK;
    if (isLegible(number)) return number;
    if (isLegible(number | BRIGHT)) return number | BRIGHT;
    if (isLegible(WHITE)) return WHITE;
    return isLegible(BRIGHT | WHITE) ? BRIGHT | WHITE : BLACK;
  };

  return { fill, ink };
}

function areaNumber(colour: Colour): number {
  const peak = peakOf(colour);
  if (peak >= DIMMEST_AREA) return hueOf(colour) ?? greyOf(colour);
  return peak >= DIMMEST_BLUE_AREA && hueOf(colour) !== undefined && blueOf(colour) === peak
    ? BLUE
    : BLACK;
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
  const middle = lerp(floor, peak, HUE_THRESHOLD);
  const bit = (channel: number, value: number) => (channel > middle ? value : 0);
  return bit(redOf(colour), RED) | bit(greenOf(colour), GREEN) | bit(blueOf(colour), BLUE);
}

function peakOf(colour: Colour): number {
  return Math.max(redOf(colour), greenOf(colour), blueOf(colour));
}
