import { expect, test } from "bun:test";
import { mix, rgb } from "../../src/core/colour.ts";
import { contains, DIRECTIONS, inset, stepToward } from "../../src/core/geometry.ts";

const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

test.each([
  [9, 1, "east"],
  [5, 4, "southEast"],
  [-1, -7, "north"],
  [-3, 3, "southWest"],
])("the step toward %d, %d is %s", (x, y, way) => {
  expect(stepToward({ x: 0, y: 0 }, { x, y })).toEqual(DIRECTIONS[way]);
});

test("a box holds its near edges and not its far ones", () => {
  const box = inset({ x: 0, y: 0, width: 4, height: 4 }, 1);
  const corners = points([0, 1], [1, 1], [2, 2], [3, 2]);
  expect(corners.map((point) => contains(box, point))).toEqual([false, true, true, false]);
});

test("colours mix by channel, and never spill from one into the next", () => {
  expect(mix(0x00ff10, 0xff0030, 0.5)).toBe(0x808020);
  expect(rgb(-5, 300, 1.6)).toBe(0x00ff02);
});
