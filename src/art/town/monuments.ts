/** What each people sets in the middle of a square. */
import type { People } from "../../content/peoples.ts";
import { mix, scale } from "../../core/colour.ts";
import { type Box, middleCellOf } from "../../core/geometry.ts";
import { chosen, speckle } from "../noise.ts";
import { INK, inPixels, type Model, pixelsOfBall, SHINES, SUN, sunOnBall } from "./model.ts";
import type { Townscape } from "./townscape.ts";

/** A pixel of a monument, and how far out it is: 0 in the middle and 1 at the rim. */
interface Spot {
  x: number;
  y: number;
  out: number;
  sun: number;
}

type Mason = (model: Model, scape: Townscape, spot: Spot) => void;

const RIM = 0.7;
const FURNACE_RISE = 3.5;
const IRON = 0x484048;

function basin(model: Model, scape: Townscape, { x, y, out, sun }: Spot, deep: number): void {
  const { isFrozen } = scape.weather;
  const water = isFrozen ? scape.tiles.pond.colour : scape.tiles.monument.colour;
  if (out > RIM) model.pixel(x, y, scape.masonry.stone, Math.max(sun, SUN.south), 1.4);
  else model.pixel(x, y, mix(water, deep, Math.round((1 - out / RIM) * 2) / 3), SHINES);
}

const MASONS: Record<People, Mason> = {
  qaari: (model, scape, spot) => basin(model, scape, spot, 0x0c4860),
  "high-house": (model, scape, spot) => basin(model, scape, spot, 0xd8f0ff),
  cant(model, { tiles }, { x, y, out, sun }) {
    const fire = mix(0xffe890, scale(tiles.monument.colour, 0.9), Math.min(1, out / 0.55));
    if (out > RIM) model.pixel(x, y, IRON, sun, FURNACE_RISE);
    else model.pixel(x, y, fire, SHINES, FURNACE_RISE);
  },
  drift(model, { masonry }, { x, y, out, sun }) {
    const plate = chosen(masonry.roofs.common, speckle(x >> 1, y));
    model.pixel(x, y, scale(plate, 0.7 + 0.2 * sun), sun, 4.5 - 3 * out);
  },
};

export function raiseMonument(model: Model, scape: Townscape, cells: Box): void {
  for (const { x, y, across, down } of pixelsOfBall(inPixels(cells))) {
    const out = Math.hypot(across, down);
    if (out > 1.08 || scape.kindAt(x, y >> 1) !== "monument") continue;
    MASONS[scape.town.people](model, scape, { x, y, out, sun: sunOnBall(across, down) });
  }
  const { glyph, glow } = scape.tiles.monument;
  const middle = middleCellOf(cells);
  model.mark(middle.x, middle.y, glyph, glow ?? 0xffffff, INK.bright);
  if (glow !== undefined)
    model.glows.push({ ...middle, colour: glow, radius: cells.width * 1.5, strength: 2 });
}
