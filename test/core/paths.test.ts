import { expect, test } from "bun:test";
import { DIRECTIONS, EIGHT_WAYS, FOUR_WAYS } from "../../src/core/geometry.ts";
import { finished } from "../../src/core/gradual.ts";
import { canStep, cellsTo, DistanceMap, Flood } from "../../src/core/paths.ts";
import { mapOf, picture } from "./picture.ts";

/** A picture gives each cell's steps from `@`, or `.` where it isn't reached. */
function expectSteps(rows, walk) {
  const map = mapOf(rows);
  const distances = new DistanceMap(map.size, map.origin, { isOpen: map.isOpen, ...walk });
  const shown = (cell, glyph) => {
    const steps = distances.at(cell);
    if (steps === Infinity) return glyph === "#" ? "#" : ".";
    return steps === 0 ? "@" : String(steps);
  };
  expect(map.redrawn(shown)).toEqual(rows);
  expect(distances.at({ x: map.size.width, y: 0 })).toBe(Infinity);
}

test("four ways go round a wall", () => {
  const rows = picture`
    @1#78#.
    12#67#.
    23456#.`;
  expectSteps(rows, { ways: FOUR_WAYS });
});

test("eight ways cut its corners", () => {
  const rows = picture`
    @1#44
    11#34
    22234`;
  expectSteps(rows, { ways: EIGHT_WAYS });
});

test("nothing passes between two diagonal walls", () => {
  const rows = picture`
    @1#.
    1#..
    #...`;
  expectSteps(rows, { ways: EIGHT_WAYS });
});

test("a search stops at its limit", () => {
  expectSteps(["..21@12.."], { ways: EIGHT_WAYS, limit: 2 });
});

test("a step may brush one wall, but not enter one or squeeze between two", () => {
  const map = mapOf(picture`
    .#.
    #@.
    ..#`);
  const ways = Object.keys(DIRECTIONS).filter((way) =>
    canStep(map.origin, DIRECTIONS[way], map.isOpen),
  );
  expect(ways).toEqual(["east", "south", "northEast", "southWest"]);
});

test("a flood asks about no more ground than its answer needs, and about none twice", () => {
  const asked = [];
  const isOpen = (x, y) => asked.push(y * 1000 + x) > 0;
  const size = { width: 1000, height: 1000 };
  const flood = new Flood(size, { x: 500, y: 500 }, { ways: EIGHT_WAYS, isOpen });
  expect([flood.at({ x: 502, y: 499 }), flood.at({ x: 497, y: 500 })]).toEqual([2, 3]);
  expect(asked.length).toBeLessThan(7 * 7);
  expect(new Set(asked).size).toBe(asked.length);
});

test("a flood finds all the nearest goals, and the way to each", () => {
  const map = mapOf(["..@..."]);
  const flood = new Flood(map.size, map.origin, { ways: FOUR_WAYS, isOpen: map.isOpen });
  const ways = flood.findAll(({ x }) => x === 0 || x >= 4).map(cellsTo);
  expect(ways.map((way) => way.map(({ x }) => x))).toEqual([
    [3, 4],
    [1, 0],
  ]);
});

test("a distance map holds when the ground changes", () => {
  let isOpen = true;
  const walk = { ways: FOUR_WAYS, isOpen: () => isOpen };
  const steps = new DistanceMap({ width: 5, height: 1 }, { x: 0, y: 0 }, walk);
  isOpen = false;
  expect(steps.at({ x: 4, y: 0 })).toBe(4);
});

test("a flood that is prepared in steps answers rightly between them, and then asks nothing more", () => {
  let asked = 0;
  const isOpen = () => ++asked > 0;
  const flood = new Flood({ width: 60, height: 60 }, { x: 0, y: 0 }, { ways: FOUR_WAYS, isOpen });
  const steps = flood.prepare();
  expect(steps.next().done).toBe(false);
  expect(flood.at({ x: 20, y: 20 })).toBe(40);
  finished(steps);
  const askedAhead = asked;
  expect(flood.at({ x: 59, y: 59 })).toBe(118);
  expect(asked).toBe(askedAhead);
});
