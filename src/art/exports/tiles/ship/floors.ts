/** What is underfoot aboard a ship. */
import type { Tile } from "../../../../content/tiles/tile.ts";
import { type Colour, mix, scale } from "../../../../core/colour.ts";
import { speckle } from "../../../noise.ts";
import { everyCell } from "../../patches.ts";
import { flat, inksOf } from "../inks.ts";
import { depthAt, type Joins, raggedDepthAt, sidesOf, slab } from "../joins.ts";
import { SIDE, Sprite } from "../sprite.ts";

const LAST = SIDE - 1;
const RIVETS = [2, SIDE - 3];
const HEM = 0xd8b060;

/** One riveted plate. Each `variant` is scuffed differently. */
export function deckPlate(colour: Colour, variant: number): Sprite {
  return Sprite.of((x, y) => {
    if (x === LAST || y === LAST) return scale(colour, 0.74);
    if (x === 0 || y === 0) return scale(colour, 1.1);
    if (RIVETS.includes(x) && RIVETS.includes(y)) return scale(colour, 0.8);
    const isScuffed = speckle((x >> 1) + variant * SIDE, y) < 0.07;
    return scale(colour, (isScuffed ? 0.93 : 1) - variant * 0.015);
  });
}

export function grating({ colour }: Tile, joins: Joins): Sprite {
  return Sprite.of((x, y) => {
    if (depthAt(joins, x, y) < 1) return scale(colour, 1.25);
    return x % 4 === 0 || y % 2 === 0 ? colour : scale(colour, 0.3);
  });
}

export function carpet({ colour, ground = colour }: Tile, joins: Joins): Sprite {
  return Sprite.of((x, y) => {
    const depth = Math.floor(depthAt(joins, x, y));
    if (depth === 0) return undefined;
    if (depth === 2) return HEM;
    const isPattern = depth > 3 && Math.abs(x - LAST / 2) + Math.abs(y - LAST / 2) === 5;
    return isPattern ? mix(ground, colour, 0.6) : scale(ground, (x + y) % 2 === 0 ? 1 : 0.92);
  });
}

export function paintedLine({ colour }: Tile, joins: Joins): Sprite {
  return flat(slab(sidesOf(joins), "......34"), inksOf(colour), 0.8);
}

/** Anything spilt, grown or drifted over the deck. */
export function spill({ colour, ground = colour }: Tile, joins: Joins): Sprite {
  const sprite = new Sprite();
  for (const { x, y } of everyCell(sprite)) {
    const depth = raggedDepthAt(joins, x, y);
    if (depth < 0) continue;
    const isFleck = speckle(x, y + SIDE) < 0.12;
    sprite.paint(x, y, isFleck ? colour : mix(ground, colour, 0.2), depth < 1.5 ? 0.45 : 0.8);
  }
  return sprite;
}
