/** The outside of a ship, and the stars around it. */
import { type Colour, mix, scale } from "../../../../core/colour.ts";
import type { Point } from "../../../../core/geometry.ts";
import type { Pixels } from "../../../../core/pixels.ts";
import { speckle } from "../../../stars.ts";
import { THEME } from "../../../theme.ts";
import { SIDE, Sprite } from "../sprite.ts";

export const STAR_FIELDS = 24;
const STARRY_SHARE = 0.4;
const STARLIGHT = 0xd8e0ff;
const HALF = SIDE / 2;

export function starField(variant: number): Sprite {
  const field = Sprite.of(() => THEME.space);
  if (variant >= STAR_FIELDS * STARRY_SHARE) return field;
  const [x, y] = [speckle(variant, 1), speckle(variant, 2)].map((share) =>
    Math.floor(share * SIDE),
  );
  field.paint(x ?? 0, y ?? 0, STARLIGHT, 0.2 + 0.7 * speckle(variant, 3));
  return field;
}

/** The colours of a cell's upper and lower halves in the game's own picture of the hull. */
export function platesAt(hull: Pixels, { x, y }: Point): (Colour | undefined)[] {
  return [hull.get(x, y * 2), hull.get(x, y * 2 + 1)];
}

/** Each half is a plate, with a seam. */
export function plating(plates: (Colour | undefined)[]): Sprite {
  return Sprite.of((x, y) => {
    const plate = plates[Math.floor(y / HALF)];
    if (plate === undefined) return undefined;
    if (y % HALF === HALF - 1 || x === SIDE - 1) return scale(plate, 0.86);
    return y % HALF === 0 ? mix(plate, STARLIGHT, 0.04) : plate;
  });
}
