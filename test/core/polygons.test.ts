import { expect, test } from "bun:test";
import { convexHull, crossingsAt, encloses } from "../../src/core/polygons.ts";

const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const NOTCHED = points([0, 0], [2, 2], [4, 0], [4, 4], [0, 4]);

test("a line through a notch crosses the outline four times", () => {
  expect(crossingsAt(NOTCHED, 1)).toEqual([0, 1, 3, 4]);
  expect(encloses(NOTCHED, { x: 0.5, y: 1 })).toBe(true);
  expect(encloses(NOTCHED, { x: 2, y: 1 })).toBe(false);
});

test("a convex hull leaves out notches, repeats and points along an edge", () => {
  const hull = convexHull([...NOTCHED, ...points([2, 4], [0, 0])]);
  expect(hull).toEqual(points([0, 0], [4, 0], [4, 4], [0, 4]));
});
