import { blueOf, brightness, type Colour, greenOf, redOf, rgb, scale } from "../core/colour.ts";
import { smoothstep } from "../core/numbers.ts";
import { type Palette, peakOf, remembered } from "./palette.ts";

/** The first 16 colours change with the player's theme, so they are never used. */
const FIRST_OF_CUBE = 16;
const FIRST_GREY = 232;
const BLACK = FIRST_OF_CUBE;
const WHITE = FIRST_GREY - 1;
const GREY_STEP = 10;
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const NUMBERS = Array.from({ length: 256 - FIRST_OF_CUBE }, (_, index) => FIRST_OF_CUBE + index);

/** How much more a wrong hue counts than a wrong brightness or a colour that is too dull. */
const HUE_WEIGHT = 4;
const CHROMA_WEIGHT = 0.35;
/** A glyph keeps this much of a gap in brightness from its background, if it had as much. */
const LEGIBLE_GAP = 24;
/** Dark colours are matched as if up to this much richer, from a saturation of `from` to one of `to`. */
const RICHNESS = { gain: 0.6, from: 0.3, to: 0.55, darkest: 72, lightest: 140 };
/** A blue weaker than this is a grey. The cube's navy is so strong that it would blot a night sky. */
const DIMMEST_BLUE = 88;
/** A dim glyph at least this saturated is raised to the cube's first level, to keep its hue. */
const COLOURED_INK = { saturation: 0.4, darkest: 56, peak: 104 };

/** The colour that one of the numbers from 16 to 255 stands for. */
export function colourOf256(number: number): Colour {
  if (number >= FIRST_GREY) return 0x010101 * (8 + GREY_STEP * (number - FIRST_GREY));
  const place = number - FIRST_OF_CUBE;
  const level = (step: number) => CUBE_LEVELS[Math.floor(place / step) % 6] ?? 0;
  return rgb(level(36), level(6), level(1));
}

/**
 * The cube has no dark colours, so the darkest become greys of the right brightness, which keeps
 * panels, selections and shadows apart. Timber, rust and lamplight are nudged into the cube.
 */
export function palette256(): Palette {
  const shades = NUMBERS.map((number) => ({ number, ...shadeOf(colourOf256(number)) }));
  const lights = new Float64Array(256);
  for (const { number, light } of shades) lights[number] = light;

  const fill = remembered((colour) => {
    const wanted = isDimBlue(colour) ? drained(colour) : enriched(colour);
    let nearest = BLACK;
    let least = Number.POSITIVE_INFINITY;
    for (const shade of shades) {
      const distance = difference(wanted, shade);
      if (distance < least) [nearest, least] = [shade.number, distance];
    }
    return nearest;
  });

  const ink = (colour: Colour, background: Colour): number => {
    const behind = lights[fill(background)] ?? 0;
    const gap = brightness(colour) - brightness(background);
    const needed = Math.max(1, Math.min(LEGIBLE_GAP, Math.abs(gap) / 2));
    const canDarken = behind >= needed;
    const canLighten = behind <= 255 - needed;
    const direction = (gap < 0 && canDarken) || !canLighten ? -1 : 1;
    const raised = direction > 0 ? raisedInk(colour) : colour;
    for (let shift = 0; shift < 256; shift += GREY_STEP) {
      const number = fill(lightened(raised, direction * shift));
      if (Math.abs((lights[number] ?? 0) - behind) >= needed) return number;
    }
    return direction < 0 ? BLACK : WHITE;
  };

  return { hasSolidHalves: true, fill, ink };
}

function saturationOf(colour: Colour): number {
  return 1 - Math.min(redOf(colour), greenOf(colour), blueOf(colour)) / Math.max(1, peakOf(colour));
}

function raisedInk(colour: Colour): Colour {
  const { saturation, darkest, peak } = COLOURED_INK;
  const isDim = peakOf(colour) >= darkest && peakOf(colour) < peak;
  return isDim && saturationOf(colour) >= saturation
    ? scale(colour, peak / peakOf(colour))
    : colour;
}

function isDimBlue(colour: Colour): boolean {
  return blueOf(colour) === peakOf(colour) && blueOf(colour) < DIMMEST_BLUE;
}

function drained(colour: Colour): Shade {
  return { light: brightness(colour), x: 0, y: 0, chroma: 0 };
}

function enriched(colour: Colour): Shade {
  const { light, x, y, chroma } = shadeOf(colour);
  const { gain, from, to, darkest, lightest } = RICHNESS;
  const isDark = peakOf(colour) >= darkest && peakOf(colour) <= lightest;
  const saturation = saturationOf(colour);
  const factor = isDark ? Math.min(1 / saturation, 1 + gain * smoothstep(from, to, saturation)) : 1;
  return { light, x: x * factor, y: y * factor, chroma: chroma * factor };
}

function lightened(colour: Colour, amount: number): Colour {
  return rgb(redOf(colour) + amount, greenOf(colour) + amount, blueOf(colour) + amount);
}

/** A colour as its brightness, and a point on a colour wheel `chroma` from the centre. */
interface Shade {
  light: number;
  x: number;
  y: number;
  chroma: number;
}

function shadeOf(colour: Colour): Shade {
  const x = redOf(colour) - (greenOf(colour) + blueOf(colour)) / 2;
  const y = ((greenOf(colour) - blueOf(colour)) * Math.sqrt(3)) / 2;
  return { light: brightness(colour), x, y, chroma: Math.hypot(x, y) };
}

function difference(a: Shade, b: Shade): number {
  const chroma = (a.chroma - b.chroma) ** 2;
  const hue = (a.x - b.x) ** 2 + (a.y - b.y) ** 2 - chroma;
  return (a.light - b.light) ** 2 + CHROMA_WEIGHT * (chroma + HUE_WEIGHT * hue);
}
