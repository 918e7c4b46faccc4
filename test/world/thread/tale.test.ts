import { expect, test } from "bun:test";
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { taleOf } from "../../../src/world/thread/tale.ts";
import { faultsInTale, missEvery } from "./checks.ts";

const CASES = Array.from({ length: 8 }, (_, at) => [String(at + 1), ALL_PEOPLES[at % 4]]);

test.each(CASES)("universe %s has a sound trail from the %s seat", (seed, people) => {
  expect(faultsInTale(seed, people)).toEqual([]);
});

test.each(CASES.slice(1, 5))(
  "in universe %s a missed day comes again within 120",
  (seed, people) => {
    const { untrue, longestGap } = missEvery(seed, people, 5);
    expect(untrue).toBe(0);
    expect(longestGap).toBeLessThanOrEqual(120);
  },
);

test("universes differ in their makers and their order", () => {
  const tales = CASES.map(([seed]) => taleOf(seed, "drift"));
  const orders = tales.map(({ pieces }) =>
    pieces.map(({ keeper, type }) => keeper?.people ?? type).join(),
  );
  expect(new Set(tales.map(({ maker }) => maker.story)).size).toBe(CASES.length);
  expect(new Set(orders).size).toBeGreaterThan(CASES.length / 2);
});
