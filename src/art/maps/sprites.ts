/** Baked pictures, as the maps show them. */
import { blueOf, type Colour, greenOf, redOf, rgb } from "../../core/colour.ts";
import { boundsOf, cellsOf, type Point, type Size } from "../../core/geometry.ts";
import { sumOf } from "../../core/numbers.ts";
import { Pixels } from "../../core/pixels.ts";
import type { Surface } from "../../core/surface.ts";
import { THEME } from "../theme.ts";

const QUARTERS = cellsOf({ x: 0, y: 0, width: 2, height: 2 });

/**
 * Draws a sprite about a point, to the nearest half cell. Its light is added to what is behind, since
 * its edges were baked to fade into empty space.
 */
export function drawCentred(view: Surface, sprite: Pixels, centre: Point): void {
  const left = Math.round(centre.x - sprite.width / 2);
  const top = Math.round(centre.y - sprite.height / 2);
  const row = Math.floor(top / 2);
  const drop = top - row * 2;
  const lit = new Pixels(sprite.width, sprite.height + drop);
  for (const { x, y } of pixelsOf(sprite)) {
    const colour = sprite.get(x, y);
    if (colour === undefined) continue;
    const behind = view.backgroundAt(left + x, Math.floor((top + y) / 2));
    const sum = byChannel((of) => of(colour) + of(behind) - of(THEME.space));
    lit.set(x, y + drop, sum);
  }
  lit.drawOn(view, left, row);
}

/** The sprite, made smaller if it must be to fit in `room` pixels. */
export function shrunk(sprite: Pixels, room: Size): Pixels {
  const zoom = Math.max(1, sprite.width / room.width, sprite.height / room.height);
  const small = new Pixels(Math.round(sprite.width / zoom), Math.round(sprite.height / zoom));
  const source = (pixel: number, half: number) => Math.floor((pixel + (half + 0.5) / 2) * zoom);
  for (const { x, y } of pixelsOf(small)) {
    const samples = QUARTERS.map(
      (at) => sprite.get(source(x, at.x), source(y, at.y)) ?? THEME.space,
    );
    const mean = byChannel((of) => sumOf(samples, of) / samples.length);
    small.set(x, y, mean);
  }
  return small;
}

export function pixelsOf(picture: Size): Point[] {
  return cellsOf(boundsOf(picture));
}

function byChannel(amount: (of: (colour: Colour) => number) => number): Colour {
  return rgb(amount(redOf), amount(greenOf), amount(blueOf));
}
