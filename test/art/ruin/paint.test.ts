import { expect, test } from "bun:test";
import { RuinPainter } from "../../../src/art/ruin/paint.ts";
import { ALL_ENVIRONMENTS } from "../../../src/content/dungeons.ts";
import { Surface } from "../../../src/core/surface.ts";

const SOLID = ["       ", "       ", "#######", "#.....#", "#######"];
const SECRET = ["  #q#  ", "  #.#  ", "###$###", "#.....#", "#######"];

function painted(environment, rows) {
  const view = Surface.blank(7, 5);
  const isVisible = (_x, y) => y >= 2;
  const lamp = { at: { x: 1, y: 3 }, radius: 15 };
  const painter = new RuinPainter({ environment, deck: { width: 7, height: 5, rows } });
  painter.paint(view, { camera: { x: 0, y: 0 }, lamp, isVisible, isSeen: isVisible, glows: [] });
  return view;
}

test.each(ALL_ENVIRONMENTS)(
  "in %s, nothing but a draught gives a secret room away",
  (environment) => {
    const [solid, secret] = [painted(environment, SOLID), painted(environment, SECRET)];
    expect(secret.rows()[3]).toContain("∿");
    expect(secret.rows().map((row) => row.replace("∿", "·"))).toEqual(solid.rows());
    expect(secret.cells.backgrounds).toEqual(solid.cells.backgrounds);
  },
);
