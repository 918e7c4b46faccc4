import { expect, test } from "bun:test";
import { paintSignFigure } from "../../../src/art/almanac/figure.ts";
import { paintSignPlan } from "../../../src/art/maps/sign-plan.ts";
import { Surface } from "../../../src/core/surface.ts";
import { signsOf } from "../../../src/world/sky/signs.ts";
import { systemOf } from "../../../src/world/space/system.ts";

/** Where the first sign's stars lie on the sheet. */
const FIRST_FIGURE = { x: 3, y: 1, width: 13, height: 5 };

const starsOnly = (rows) => rows.map((row) => row.replace(/[★✦•]/g, "*").replace(/[^*]/g, " "));

test.each([1, 2, 3])("system %d's first sign is printed as the game shows it", (n) => {
  const system = systemOf("1312", n);
  const inGame = Surface.blank(FIRST_FIGURE.width, FIRST_FIGURE.height);
  paintSignFigure(inGame, system, signsOf(system)[0]);
  const printed = paintSignPlan(system).part(FIRST_FIGURE);
  expect(starsOnly(inGame.rows()).join("")).toContain("*");
  expect(starsOnly(printed.rows())).toEqual(starsOnly(inGame.rows()));
});
