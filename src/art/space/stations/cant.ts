/** A furnace in iron: a ribbed boiler under a rank of organ pipes, every one of them alight. */
import { scale } from "../../../core/colour.ts";
import { wrapIndex } from "../../../core/numbers.ts";
import { gradient } from "../../shaders.ts";
import { ball, hoop, slab, tube } from "../solids.ts";
import { addDock, at, type Design, SIDES } from "./design.ts";

const IRONS = [0x98807c, 0x88808c, 0xa07c68];
const COPPER = 0xd88850;
const FIRE = [0xfff0b0, 0xffa030, 0xe04810, 0x701808];

export const cantStation: Design = (model, dice, size) => {
  const iron = dice.pick(IRONS);
  const ranks = size > 0.5 ? dice.int(2, 3) : dice.int(1, 2);
  const fall = dice.pick([3, 4, -2]);
  const beam = Math.round(9 + size * 4);

  for (let rank = -ranks; rank <= ranks; rank++) {
    const [x, top] = [rank * 4, (fall > 0 ? -15 : -9) + Math.abs(rank) * fall];
    const flame = tube(at(x, top - 1), at(x + 0.5, top - 5.5), 1.3, 0.3);
    model.glow(flame, (_, y) => gradient(FIRE, (top - 2 - y) / 4.5));
    model.add(tube(at(x, top), at(x, 2), 1.7), (_, y) => (y === top + 1 ? COPPER : iron));
  }
  const hasTanks = dice.chance(0.5);
  for (const side of SIDES) {
    const x = side * (beam + 5);
    model.add(tube(at(0, 10), at(x, 10), 0.9), COPPER);
    if (hasTanks) model.add(tube(at(x, 0), at(x, 10), 3), (_, y) => (y % 4 ? COPPER : iron));
    else model.glow(slab(at(x, 4), 3, 8), (_, y) => radiatorAt(y));
  }
  const ribbed = (x: number) => (wrapIndex(x, 4) === 0 ? scale(iron, 0.6) : iron);
  model.add(tube(at(3 - beam, 3), at(beam - 3, 3), 5.6), ribbed);
  for (const side of SIDES) model.lamps(at(side * 7.5, 3), at(side * (beam + 0.5), 3), 3, 0xffb050);
  addDock(model, at(0, 12), iron);
  model.add(hoop(at(0, 2), 4.2, 1.3), COPPER);
  model.glow(ball(at(0, 2), 3.2), (x, y) => gradient(FIRE, Math.hypot(x + 0.5, y - 1.5) / 4.6));
};

/** Vanes that glow with the heat they shed. */
function radiatorAt(y: number): number {
  return wrapIndex(y, 2) ? 0x281418 : gradient(FIRE, 0.45 + Math.abs(y - 4) / 15);
}
