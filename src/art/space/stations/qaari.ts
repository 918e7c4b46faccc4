/** An astrolabe in sandstone: a turquoise cistern, in rings that carry domes and star-pointers. */
import { ORIGIN } from "../../../core/geometry.ts";
import { FULL_TURN, polar } from "../../../core/vectors.ts";
import { ball, hoop, plate, tube } from "../solids.ts";
import { addDock, at, type Design, WINDOW } from "./design.ts";

const STONE = 0xecd0a0;
const BRASS = 0xc89858;
const TILES = [0x40d0bc, 0x38b8d0, 0x58d8a8];

export const qaariStation: Design = (model, dice, size) => {
  const radius = Math.round(12 + size * 4);
  const spokes = dice.pick([3, 4, 5, 6, 8]);
  const tile = dice.pick(TILES);
  const bearing = (step: number) => Math.PI / 2 + (FULL_TURN * step) / spokes;
  const hasPointers = dice.chance(0.6);

  for (let spoke = 0; spoke < spokes; spoke++) {
    model.add(tube(ORIGIN, polar(bearing(spoke), radius), 0.8), BRASS);
    if (!hasPointers) continue;
    const angle = bearing(spoke + 0.5);
    const point = [
      polar(angle - 0.2, radius),
      polar(angle, radius + 7),
      polar(angle + 0.2, radius),
    ];
    model.add(plate(point, 2), tile);
  }
  if (dice.chance(0.3 + size * 0.6)) model.add(hoop(ORIGIN, radius * 0.6, 0.8), BRASS);
  model.add(hoop(ORIGIN, radius, 2.1), STONE);
  for (let spoke = 0; spoke < spokes; spoke++) {
    if (spoke > 0) model.add(ball(polar(bearing(spoke), radius), 3.1), hasPointers ? STONE : tile);
    for (const step of spokes > 5 ? [0.5] : [0.34, 0.5, 0.66]) {
      model.lamp(polar(bearing(spoke + step), radius), WINDOW);
    }
  }
  const cistern = 4.5 + size * 1.5;
  model.add(hoop(ORIGIN, cistern, 1.3), STONE);
  model.add(ball(ORIGIN, cistern - 0.5), tile);
  addDock(model, at(0, radius), STONE);
};
