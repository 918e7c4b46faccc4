import { expect, test } from "bun:test";
import { neighboursOf, routeBetween } from "../../../src/world/space/routes.ts";

/**
 *    ╭────── 2 ──────╮    8 days this way
 *    1 ───── 3 ───── 6    6 days
 *    ╰─── 4 ─── 5 ───╯    3 days, but three jumps
 */
const GALAXY = {
  lanes: [
    [1, 2, 4],
    [1, 3, 3],
    [1, 4, 1],
    [2, 6, 4],
    [3, 6, 3],
    [4, 5, 1],
    [5, 6, 1],
  ].map(([from, to, days]) => ({ from, to, days })),
};

test("lanes run both ways", () => {
  expect(neighboursOf(GALAXY, 4)).toEqual([1, 5]);
  expect(neighboursOf(GALAXY, 6)).toEqual([2, 3, 5]);
});

test("fewest jumps come before fewest days, which break a tie", () => {
  expect(routeBetween(GALAXY, 1, 6)).toEqual({ systems: [3, 6], days: 6 });
  expect(routeBetween(GALAXY, 6, 1)).toEqual({ systems: [3, 1], days: 6 });
});

test("a route keeps to the systems allowed", () => {
  expect(routeBetween(GALAXY, 1, 6, (n) => n > 3)).toEqual({ systems: [4, 5, 6], days: 3 });
  expect(routeBetween(GALAXY, 1, 6, (n) => n !== 6)).toBeUndefined();
});

test("staying put takes no time, and there is no way to what isn't joined", () => {
  expect(routeBetween(GALAXY, 2, 2)).toEqual({ systems: [], days: 0 });
  expect(routeBetween(GALAXY, 1, 7)).toBeUndefined();
});
