import { type Colour, mix } from "../../../core/colour.ts";
import type { Dice } from "../../../core/dice.ts";
import type { Point } from "../../../core/geometry.ts";
import type { Model } from "../model.ts";
import { slab } from "../solids.ts";

/** Builds a station about 40 pixels across. `size` runs from 0 for an outpost to 1 for a port. */
export type Design = (model: Model, dice: Dice, size: number) => void;

export const SIDES = [-1, 1] as const;
export const WINDOW = 0xffe0a0;

const BAY = { dark: 0x183848, bright: 0xc8f4ff };
const APPROACH = { colour: 0x48f090, lamps: 3, spacing: 2 };

export function at(x: number, y: number): Point {
  return { x, y };
}

/** Every people's dock is alike, so that any pilot can find it: a lit mouth and green lamps below. */
export function addDock(model: Model, { x, y }: Point, frame: Colour): void {
  model.add(slab({ x, y }, 5, 3), frame);
  model.glow(slab(at(x, y + 1), 3, 2), (_, row) =>
    mix(BAY.dark, BAY.bright, (row - y + 1.3) / 3.3),
  );
  const { colour, lamps, spacing } = APPROACH;
  for (const side of SIDES) {
    const first = at(x + side * 3.5, y + 2.5);
    model.lamps(first, at(first.x, first.y + (lamps - 1) * spacing), lamps, colour);
  }
}
