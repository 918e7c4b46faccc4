// Every painter calls these for every pixel, often before they are compiled, so they call little.

/** An sRGB colour packed as 0xRRGGBB. */
export type Colour = number;

export const redOf = (colour: Colour): number => (colour >> 16) & 0xff;
export const greenOf = (colour: Colour): number => (colour >> 8) & 0xff;
export const blueOf = (colour: Colour): number => colour & 0xff;

/** Packs three channels, rounding each and keeping it within 0..255. */
export function rgb(red: number, green: number, blue: number): Colour {
  return (channel(red) << 16) | (channel(green) << 8) | channel(blue);
}

function channel(value: number): number {
  if (value >= 255) return 255;
  return value > 0 ? (value + 0.5) | 0 : 0;
}

/** The colour `share` of the way from `from` to `to`. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  const red = (from >> 16) & 0xff;
  const green = (from >> 8) & 0xff;
  const blue = from & 0xff;
  return rgb(
    red + (((to >> 16) & 0xff) - red) * share,
    green + (((to >> 8) & 0xff) - green) * share,
    blue + ((to & 0xff) - blue) * share,
  );
}

export function scale(colour: Colour, factor: number): Colour {
  return rgb(redOf(colour) * factor, greenOf(colour) * factor, blueOf(colour) * factor);
}

/** Roughly how bright a colour looks, from 0 to 255 (Rec. 601 luma). */
export function brightness(colour: Colour): number {
  return 0.299 * redOf(colour) + 0.587 * greenOf(colour) + 0.114 * blueOf(colour);
}
