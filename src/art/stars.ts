import { mix } from "../core/colour.ts";
import type { Point } from "../core/geometry.ts";
import type { Surface } from "../core/surface.ts";
import { THEME } from "./theme.ts";

const DENSITY = 0.032;
/** The stars move one cell for this many of the camera's. */
const PARALLAX = 4;
const DOTS = ["⠁", "⠂", "⠄", "⠈", "⠐", "⠠", "⡀", "⢀"];
const TINTS = [0xffffff, 0xb8d0ff, 0xffe4c0, 0xd8e0ff];

/** Fills a view with an endless, unchanging field of stars, whose top left is at `offset`. */
export function paintStars(view: Surface, offset: Point): void {
  view.fill(THEME.space);
  for (let y = 0; y < view.height; y++) {
    for (let x = 0; x < view.width; x++) {
      const luck = speckle(x + offset.x, y + offset.y) / DENSITY;
      if (luck >= 1) continue;
      const variety = Math.floor(luck * 4096);
      const colour = mix(
        THEME.space,
        TINTS[(variety >> 3) % TINTS.length] ?? 0,
        0.25 + 0.75 * luck ** 3,
      );
      view.put(x, y, luck > 0.96 ? "·" : (DOTS[variety % DOTS.length] ?? "·"), colour, THEME.space);
    }
  }
}

/** The same, far behind a map whose `camera` is the cell at the view's top left. */
export function paintStarsBehind(view: Surface, camera: Point): void {
  paintStars(view, { x: Math.floor(camera.x / PARALLAX), y: Math.floor(camera.y / PARALLAX) });
}

/** A number from 0 up to 1 that is always the same for two whole numbers, with no pattern to the eye. */
export function speckle(x: number, y: number): number {
  let hash = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 0x9e37, 0x165667b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}
