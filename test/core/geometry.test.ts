import { expect, test } from "bun:test";
import { mix, rgb } from "../../src/core/colour.ts";
import {
  boxAround,
  byDistanceFrom,
  byReadingOrder,
  byStepsFrom,
  contains,
  DIRECTIONS,
  inset,
  stepToward,
} from "../../src/core/geometry.ts";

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

test("a box round a cell reaches as far each way as it is told", () => {
  expect(boxAround({ x: 5, y: 5 }, 2, 1)).toEqual({ x: 3, y: 4, width: 5, height: 3 });
});

test("cells sort by steps, by distance and in reading order", () => {
  const [diagonal, straight, above] = points([2, 2], [2, 0], [9, -1]);
  const cells = [above, diagonal, straight];
  const origin = { x: 0, y: 0 };
  expect(cells.toSorted(byStepsFrom(origin))).toEqual([diagonal, straight, above]);
  expect(cells.toSorted(byDistanceFrom(origin))).toEqual([straight, diagonal, above]);
  expect(cells.toSorted(byReadingOrder)).toEqual([above, straight, diagonal]);
});
