import { SHOPS } from "../../content/town/buildings.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import { clamp } from "../../core/numbers.ts";
import { Pixels } from "../../core/pixels.ts";
import type { Surface } from "../../core/surface.ts";
import type { Shop } from "../../game/trade/deals.ts";
import { type Drawing, inked, widthOf } from "../lettered.ts";
import { THEME } from "../theme.ts";
import { INKS, WARES } from "./wares.ts";

const WOOD = 0xa87040;
const WALL_GLOW = 0.42;
/** The top of the counter and the rows of its front, by how much light each catches. */
const COUNTER_LIGHT = [1, 0.5, 0.32];
const SHADOW = 0.6;

/** A shop's wares on its counter, against a wall lit in the colour of its sign. */
export function paintAlcove(view: Surface, shop: Shop): void {
  const pixels = new Pixels(view.width, view.height * 2);
  const counterTop = pixels.height - COUNTER_LIGHT.length;
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) {
      const across = (2 * x + 1) / pixels.width - 1;
      const light = COUNTER_LIGHT[y - counterTop];
      const wall = wallColour(SHOPS[shop].colour, across, 1 - y / counterTop);
      pixels.set(x, y, light ? scale(WOOD, light * (1 - (across * across) / 2)) : wall);
    }
  }
  standWares(pixels, WARES[shop], counterTop);
  pixels.drawOn(view, 0, 0);
}

/** `across` runs from -1 to 1, and `up` from 0 at the counter to 1. */
function wallColour(lamp: Colour, across: number, up: number): Colour {
  const glow = clamp(1 - Math.hypot(across * 0.7, (up - 0.3) * 1.1), 0, 1);
  return mix(THEME.panel, lamp, WALL_GLOW * glow);
}

/** Each pixel throws a shadow to its right. */
function standWares(pixels: Pixels, wares: Drawing, counterTop: number): void {
  const left = Math.floor((pixels.width - widthOf(wares)) / 2);
  for (const { x, y, colour } of inked(wares, INKS, { x: left, y: counterTop - wares.length })) {
    pixels.set(x, y, colour);
    pixels.set(x + 1, y, scale(pixels.get(x + 1, y) ?? 0, SHADOW));
  }
}
