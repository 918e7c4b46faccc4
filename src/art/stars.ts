import { type Colour, mix } from "../core/colour.ts";
import { DOTS_ACROSS, DOTS_DOWN, type Dots } from "../core/dots.ts";
import type { Point } from "../core/geometry.ts";
import type { Surface } from "../core/surface.ts";
import { speckle } from "./noise.ts";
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
      const tint = TINTS[(variety >> 3) % TINTS.length] ?? 0;
      const colour = mix(THEME.space, tint, 0.25 + 0.75 * luck ** 3);
      view.put(x, y, luck > 0.96 ? "·" : (DOTS[variety % DOTS.length] ?? "·"), colour, THEME.space);
    }
  }
}

/** The same, far behind a map whose `camera` is the cell at the view's top left. */
export function paintStarsBehind(view: Surface, camera: Point): void {
  paintStars(view, { x: Math.floor(camera.x / PARALLAX), y: Math.floor(camera.y / PARALLAX) });
}

/** Raises one dot of a cell: always the same one, with no pattern from cell to cell. */
export function plotStar(dots: Dots, x: number, y: number, colour: Colour): void {
  dots.plot((x + speckle(y, x)) * DOTS_ACROSS, (y + speckle(-x, y)) * DOTS_DOWN, colour);
}
