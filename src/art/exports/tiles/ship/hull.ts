/** The outside of a ship, and the stars around it. */
import { scale } from "../../../../core/colour.ts";
import { cellsOf, type Point } from "../../../../core/geometry.ts";
import type { Pixels } from "../../../../core/pixels.ts";
import { speckle } from "../../../noise.ts";
import { THEME } from "../../../theme.ts";
import type { Mosaic } from "../mosaic.ts";
import { smoothed } from "../smoothing.ts";
import { SIDE, Sprite } from "../sprite.ts";

const STAR_FIELDS = 24;
const STARRY_SHARE = 0.4;
const STARLIGHT = 0xd8e0ff;
/** The game's hull is dim, so that its deck plan can be read. */
const HULL_GAIN = 1.2;
const SEAM = 0.86;

/** `hull` is the game's own picture of it, two pixels to a cell. */
export function layOutside(mosaic: Mosaic, hull: Pixels, cell: Point): void {
  const variant = Math.floor(speckle(cell.x, cell.y) * STAR_FIELDS);
  mosaic.lay(cell, `stars ${variant}`, () => starField(variant));
  const around = cellsOf({ x: cell.x - 1, y: cell.y * 2 - 1, width: 3, height: 4 });
  const plates = around.map(({ x, y }) => hull.get(x, y));
  mosaic.lay(cell, `plates ${plates}`, () => plating(hull, cell));
}

function starField(variant: number): Sprite {
  const field = Sprite.of(() => THEME.space);
  if (variant >= STAR_FIELDS * STARRY_SHARE) return field;
  const place = (axis: number) => Math.floor(speckle(variant, axis) * SIDE);
  field.paint(place(1), place(2), STARLIGHT, 0.2 + 0.7 * speckle(variant, 3));
  return field;
}

function plating(hull: Pixels, cell: Point): Sprite {
  const plateAt = smoothed((x, y) => hull.get(cell.x + x, cell.y * 2 + y));
  return Sprite.of((x, y) => {
    const plate = plateAt(x, y);
    if (plate === undefined) return undefined;
    const isSeam = x === SIDE - 1 || y === SIDE - 1;
    return scale(plate, HULL_GAIN * (isSeam ? SEAM : 1));
  });
}
