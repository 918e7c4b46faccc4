/** A mining rig: a gantry and hoppers in its owners' colour, clamped to the rock that it is eating. */
import { type Colour, mix } from "../../../core/colour.ts";
import { wrapIndex } from "../../../core/numbers.ts";
import { FULL_TURN, polar } from "../../../core/vectors.ts";
import { clouds } from "../../noise.ts";
import { ball, plate, slab, tube } from "../solids.ts";
import { addDock, at, type Design, WINDOW } from "./design.ts";

const STEEL = 0xa8b0b8;
const HAZARD = [0xf0c030, 0x282420];
const ROCK = { dark: 0x584c48, pale: 0xb8a088, corners: 11, lumps: 5 };
const CUTTER = 0xffb040;

export function rigIn(livery: Colour): Design {
  return (model, dice, size) => {
    const side = dice.pick([-1, 1]);
    const centre = at(side * 9, -4);
    const round = (angle: number, reach: number) => {
      const { x, y } = polar(angle, reach);
      return at(centre.x + x, centre.y + y);
    };
    const stone = (x: number, y: number) =>
      mix(ROCK.dark, ROCK.pale, clouds(x * 0.3 + 40, y * 0.3 + 40) * 1.3);
    const outline = Array.from({ length: ROCK.corners }, (_, corner) =>
      round((FULL_TURN * corner) / ROCK.corners, dice.between(9.5, 13)),
    );
    model.add(plate(outline, 5), stone);
    for (let lump = 0; lump < ROCK.lumps; lump++) {
      const where = round(dice.between(0, FULL_TURN), dice.between(2, 7));
      model.add(ball(where, dice.between(1.6, 3)), stone);
    }

    const tower = -side * 8;
    const striped = (x: number, y: number) => HAZARD[wrapIndex(x + y, 4) >> 1] ?? STEEL;
    for (const y of [-13, 5]) {
      model.add(slab(at(tower + side * 7, y), 8, 1, 0), striped);
      model.add(tube(at(side * 7, y), at(side * 11, y + (y < 0 ? 3 : -3)), 1, 0.6), STEEL);
    }
    for (let hopper = 0; hopper < 2 + Math.round(size); hopper++) {
      const y = 4 - hopper * 7;
      model.add(tube(at(tower, y), at(tower - side * 9, y), 2.7), livery);
    }
    model.add(tube(at(tower, -4), at(side * 4, -4), 2.6, 0.6), (x) => (x % 2 ? STEEL : 0x606870));
    model.glow(ball(at(side * 5, -4), 1.8), CUTTER);
    model.add(slab(at(tower, -3), 3, 13), STEEL);
    model.lamps(at(tower, -13), at(tower, 5), 7, WINDOW);
    addDock(model, at(tower, 12), livery);
  };
}
