import { expect, test } from "bun:test";
import { DIRECTIONS, EIGHT_WAYS, FOUR_WAYS } from "../../src/core/geometry.ts";
import { canStep, DistanceMap } from "../../src/core/paths.ts";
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
