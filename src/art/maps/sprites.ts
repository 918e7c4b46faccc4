/** Baked worlds, as the maps show them. */
import { cellsOf, type Point } from "../../core/geometry.ts";
import { Pixels } from "../../core/pixels.ts";
import type { Surface } from "../../core/surface.ts";
import { positionOf } from "../../world/space/positions.ts";
import type { Place, StarSystem } from "../../world/space/types.ts";

/** Which way the star is from a place, in screen axes. */
export function sunwardOf(system: StarSystem, place: Place, day: number): Point {
  const { x, y } = positionOf(system, place, day);
  const distance = Math.hypot(x, y);
  return { x: -x / distance, y: y / distance };
}

/** Draws a sprite about a point, to the nearest half cell. */
export function drawCentred(view: Surface, sprite: Pixels, centre: Point): void {
  const left = Math.round(centre.x - sprite.width / 2);
  const top = Math.round(centre.y - sprite.height / 2);
  const row = Math.floor(top / 2);
  const drop = top - row * 2;
  const shifted = new Pixels(sprite.width, sprite.height + drop);
  for (const { x, y } of cellsOf({ x: 0, y: 0, width: sprite.width, height: sprite.height })) {
    const colour = sprite.get(x, y);
    if (colour !== undefined) shifted.set(x, y + drop, colour);
  }
  shifted.drawOn(view, left, row);
}
