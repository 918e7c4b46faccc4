/** A slice of `scripts/soak reloads`. */
import { expect, test } from "bun:test";
import { reloadEverywhere } from "./reloads.ts";
import { assertSame } from "./tally.ts";

const PATIENCE_MS = 120_000;

test(
  "a game that is saved and loaded in every mode goes as one that isn't",
  () => {
    const counts = reloadEverywhere("1", 100);
    expect(Object.keys(counts).filter((mode) => counts[mode] === 0)).toEqual([]);
  },
  PATIENCE_MS,
);

test("twins may list their fields in any order, but must agree on them", () => {
  assertSame({ a: 1, b: [2] }, { b: [2], a: 1 }, "the games");
  expect(() => assertSame({ b: [2] }, { b: [3] }, "the games")).toThrow("the games differ");
});
