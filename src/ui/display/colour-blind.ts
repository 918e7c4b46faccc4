/**
 * Palettes for those who see one axis of colour. A colour is a grey plus some amount of a pure hue.
 * The grey stays, and the hue is swapped for one that differs from the rest in what can be seen.
 * The wheels are tuned against the simulated eyes in the tests.
 */
import { THEME } from "../../art/theme.ts";
import { blueOf, type Colour, greenOf, redOf, rgb } from "../../core/colour.ts";
import { lerp, wrapIndex } from "../../core/numbers.ts";
import type { Cells } from "../../core/surface.ts";
import { memoised } from "./memo.ts";

/** Red, green and blue, where 0 to 1 is the range of a pure hue. Beyond it is darker or lighter. */
type Tint = readonly [number, number, number];
/** What takes the place of every 30 degrees of hue, from red. */
type Wheel = readonly Tint[];

/** Warm colours lighten from red to lime; green turns blue, teal pale, and violet deep. */
// biome-ignore format: a table
const RED_GREEN: Wheel = [
  [1, -0.25, -0.05],    [1.05, 0.45, -0.15],  [1.3, 1.3, -0.2],     [1.25, 1.35, 0],
  [0.5, 0.95, 0.9],     [-0.1, 0.8, 1.3],     [0.9, 1.35, 0.9],     [0, 0.45, 1],
  [-0.05, 0.05, 0.65],  [-0.3, -0.5, 1],      [0.45, -0.5, 1.1],    [0.9, -0.15, 0.75],
];

/** Yellows pale, away from red; green turns cyan, and blue and violet deepen. */
// biome-ignore format: a table
const BLUE_YELLOW: Wheel = [
  [0.95, -0.55, 0],     [0.8, 0.35, -0.15],   [1.2, 1, 0.45],       [1.1, 1.45, 0.7],
  [0.2, 1, 0.3],        [-0.4, 1.15, 0.7],    [-0.35, 1.1, 1.1],    [-0.05, 0.3, 1],
  [-0.1, -0.05, 1],     [0, -0.6, 0.8],       [1, -0.2, 0.7],       [1.15, -0.25, 0.55],
];

/** Terminals with few colours know these by their exact values. */
const KEPT: readonly Colour[] = [THEME.selection, THEME.keyLine];

export const forRedGreen = filterOf(RED_GREEN);
export const forBlueYellow = filterOf(BLUE_YELLOW);

function filterOf(wheel: Wheel): (cells: Cells) => void {
  const turn = memoised((colour) => (KEPT.includes(colour) ? colour : turned(colour, wheel)));
  return ({ foregrounds, backgrounds }) => {
    for (let index = 0; index < foregrounds.length; index++) {
      foregrounds[index] = turn(foregrounds[index] ?? 0);
      backgrounds[index] = turn(backgrounds[index] ?? 0);
    }
  };
}

function turned(colour: Colour, wheel: Wheel): Colour {
  const channels = [redOf(colour), greenOf(colour), blueOf(colour)] as const;
  const grey = Math.min(...channels);
  const chroma = Math.max(...channels) - grey;
  if (chroma === 0) return colour;
  const place = hueOf(channels, chroma) * wheel.length;
  const spoke = Math.floor(place);
  const tintAt = (index: number, channel: number) =>
    wheel[wrapIndex(index, wheel.length)]?.[channel] ?? 0;
  const level = (channel: number) =>
    grey + chroma * lerp(tintAt(spoke, channel), tintAt(spoke + 1, channel), place - spoke);
  return rgb(level(0), level(1), level(2));
}

/** In turns from red, as HSV has it. */
function hueOf([red, green, blue]: Tint, chroma: number): number {
  if (red >= green && red >= blue) return (green - blue) / chroma / 6;
  return (green >= blue ? 2 + (blue - red) / chroma : 4 + (red - green) / chroma) / 6;
}
