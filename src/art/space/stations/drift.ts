/** A raft: old hulls and containers lashed to a spar, with odd solar panels and strings of lamps. */
import { scale } from "../../../core/colour.ts";
import type { Dice } from "../../../core/dice.ts";
import type { Point } from "../../../core/geometry.ts";
import { wrapIndex } from "../../../core/numbers.ts";
import { chosen, speckle } from "../../noise.ts";
import type { Model } from "../model.ts";
import { ball, plate, slab, tube } from "../solids.ts";
import { addDock, at, type Design, WINDOW } from "./design.ts";

const PATCHES = [0xb0b8b8, 0xb8d85c, 0xc87848, 0x7898a0, 0xe0d8b8, 0x88a878];
const SPAR = 0x889090;
const PANEL = 0x4870c8;
const BUNTING = 0xd8f070;
const BERTH_SPACING = 8;

export const driftStation: Design = (model, dice, size) => {
  const hulls = size > 0.4 ? 3 : 2;
  const top = 5 - (hulls - 1) * BERTH_SPACING;
  const first = dice.pick([-1, 1]);
  const mast = at(first * 0.5, top - 9);

  model.add(tube(mast, at(mast.x, 12), 0.9), SPAR);
  model.add(tube(at(-first * 12, top - 6), at(0, top - 6), 0.5), SPAR);
  model.add(slab(at(-first * 9, top - 6), dice.int(4, 6), 2, 0), (x) =>
    scale(PANEL, wrapIndex(x, 3) ? 1 : 0.55),
  );
  model.lamps(mast, at(first * 17, top - 2), 6, BUNTING);
  for (let hull = 0; hull < hulls; hull++) {
    const way = hull % 2 ? -first : first;
    const y = top + hull * BERTH_SPACING;
    addCargo(model, dice, at(-way * dice.int(12, 15), y + dice.int(-1, 1)));
    const stern = at(-way * dice.int(3, 5), y);
    const bow = at(way * dice.int(12, 17), y + dice.int(-2, 2));
    addHull(model, dice, stern, bow);
  }
  addDock(model, at(0, 12), dice.pick(PATCHES));
};

function addHull(model: Model, dice: Dice, stern: Point, bow: Point): void {
  const salt = dice.int(0, 999);
  const patched = (x: number, y: number) => {
    const patch = speckle(Math.floor(x / 5) + salt, Math.floor((y - stern.y) / 6));
    return chosen(PATCHES, patch);
  };
  const way = Math.sign(bow.x);
  const fin = [at(stern.x - way * 2, stern.y - 6), at(stern.x + way * 6, stern.y), stern];
  model.add(plate(fin), dice.pick(PATCHES));
  model.add(tube(stern, bow, dice.between(2.8, 3.6), dice.between(1.4, 2.6)), patched);
  model.lamps(at(stern.x + way * 3, stern.y), at(bow.x - way * 2, bow.y), 4, WINDOW);
}

function addCargo(model: Model, dice: Dice, centre: Point): void {
  model.add(tube(centre, at(0, centre.y), 0.6), SPAR);
  if (dice.chance(0.4)) {
    model.add(ball(centre, dice.between(2.6, 3.4)), dice.pick(PATCHES));
    return;
  }
  model.add(slab(at(centre.x, centre.y - 2), 3, 2), dice.pick(PATCHES));
  model.add(slab(at(centre.x + dice.int(-2, 2), centre.y + 2), 3, 2), dice.pick(PATCHES));
}
