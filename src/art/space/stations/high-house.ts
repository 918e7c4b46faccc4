/** A chandelier of a palace: white spires on an enamelled bowl, in a halo of gold. */
import { ball, below, hoop, plate, tube } from "../solids.ts";
import { addDock, at, type Design, SIDES, WINDOW } from "./design.ts";

const MARBLE = 0xece4fc;
const GOLD = 0xf0c060;
const ENAMELS = [0x9070e0, 0x7878e8, 0xb068d0];

export const highHouseStation: Design = (model, dice, size) => {
  const enamel = dice.pick(ENAMELS);
  const beam = Math.round(9 + size * 4);
  const pairs = size > 0.5 ? dice.int(2, 3) : dice.int(1, 2);
  const halo = hoop(at(0, 3), beam + 7, 0.9, dice.between(0.24, 0.34));
  const spire = (x: number, eaves: number, girth: number) => {
    model.add(tube(at(x, 2), at(x, eaves), girth), MARBLE);
    model.add(tube(at(x, eaves - 1), at(x, eaves - 4 * girth), girth + 0.2, 0.3), enamel);
    model.lamp(at(x, eaves + 3), WINDOW);
    model.lamp(at(x, eaves - 4 * girth), GOLD);
  };

  model.add(halo, GOLD);
  const hasWings = dice.chance(0.5);
  for (const side of SIDES) {
    const wing = [at(side * 3, 6), at(side * (beam + 6), 18), at(side * (beam - 1), 4)];
    if (hasWings) model.add(plate(wing, 1.5), MARBLE);
    else model.add(tube(at(side * (beam - 3), 5), at(side * (beam - 3), 16), 1.6, 0.2), MARBLE);
    for (let pair = pairs; pair > 0; pair--) {
      const share = pair / pairs;
      spire(side * (Math.round(2 + (beam - 4) * share) + 0.5), Math.round(-10 + 7 * share), 1.5);
    }
  }
  spire(0, -dice.int(10, 12), 2.3);
  model.add(below(1, ball(at(0, 1), beam, 10)), enamel);
  model.add(tube(at(-beam, 1), at(beam, 1), 1.1), MARBLE);
  model.lamps(at(2.5 - beam, 3), at(beam - 2.5, 3), Math.round(beam / 2), WINDOW);
  model.add(below(3, halo), GOLD);
  addDock(model, at(0, 13), MARBLE);
};
