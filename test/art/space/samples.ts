import { brightness } from "../../../src/core/colour.ts";
import { cellsOf } from "../../../src/core/geometry.ts";
import { galaxyOf } from "../../../src/world/space/galaxy.ts";
import { systemOf } from "../../../src/world/space/system.ts";

export const SEED = "7";
export const SYSTEMS = galaxyOf(SEED).systems.map(({ n }) => systemOf(SEED, n));
export const SUNWARDS = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0.6, y: -0.8 },
];

export function placesWhere(fits) {
  const all = SYSTEMS.flatMap((system) => system.places.map((place) => ({ system, place })));
  const found = all.filter(({ system, place }) => fits(place, system));
  if (found.length === 0) throw new Error("the galaxy has no such place");
  return found;
}

/** The pixels that aren't clear, measured from the picture's middle. */
export function dotsOf(pixels) {
  const { width, height } = pixels;
  return cellsOf({ x: 0, y: 0, width, height })
    .map(({ x, y }) => ({
      x: x + 0.5 - width / 2,
      y: y + 0.5 - height / 2,
      colour: pixels.get(x, y),
    }))
    .filter(({ colour }) => colour !== undefined);
}

export function meanOf(dots, amountOf = brightness) {
  return dots.reduce((sum, { colour }) => sum + amountOf(colour), 0) / dots.length;
}
