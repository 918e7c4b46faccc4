import { expect, test } from "bun:test";
import { discOf, spreadOut } from "../../../src/art/flight/hanging.ts";
import { distanceBetween } from "../../../src/core/geometry.ts";

const VIEW = { width: 92, height: 74 };
const FOCUS = { x: 10, y: -6 };
const MOON = { direction: { x: 1, y: 0 }, radius: 6, out: 0.78, beyond: 0, parallax: 0.2 };

const hung = (moons, obstacles = []) =>
  spreadOut(moons, obstacles, VIEW, FOCUS).map((moon) => discOf(moon, VIEW, FOCUS));

test("a moon with nothing in its way hangs in its true direction", () => {
  expect(hung([MOON])).toEqual([discOf(MOON, VIEW, FOCUS)]);
});

test("moons in line with each other and with a giant are all in sight, on their own side", () => {
  const giant = { ...discOf(MOON, VIEW, FOCUS), radius: 14 };
  const moons = hung([MOON, MOON], [giant]);
  for (const [a, b] of [moons, [moons[0], giant], [moons[1], giant]]) {
    expect(distanceBetween(a, b)).toBeGreaterThan(a.radius + b.radius);
  }
  for (const { x } of moons) expect(x).toBeGreaterThan(VIEW.width / 2);
});
