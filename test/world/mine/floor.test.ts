import { expect, test } from "bun:test";
import { sumOf } from "../../../src/core/numbers.ts";
import { floorOf } from "../../../src/world/mine/floor.ts";
import { MineError, mineOf } from "../../../src/world/mine/mine.ts";
import { faultsInMine, PATHS } from "./checks.ts";

const MORIA = mineOf("Moria");

test("all 511 floors of a mine are sound, and no two alike", () => {
  expect(new Set(PATHS).size).toBe(511);
  expect(faultsInMine(MORIA)).toEqual([]);
}, 30_000);

test.each([
  [24, 24, 60],
  [25, 25, 30],
  [41, 24, 30],
  [24, 400, 2],
  [399, 25, 2],
  [400, 400, 1],
])(
  "floors of %i by %i are sound",
  (width, height, count) => {
    const paths = Array.from(
      { length: count },
      (_, n) => PATHS[510 - Math.floor((n * 510) / count)],
    );
    expect(faultsInMine(mineOf("Extremes", { width, height }), paths)).toEqual([]);
  },
  30_000,
);

test("name, width and height decide a floor, and nothing else does", () => {
  const floor = floorOf(MORIA, "01");
  floorOf(MORIA, "0");
  expect(floorOf({ name: " MORIA ", width: 40, height: 40 }, "01")).toEqual(floor);
  for (const change of [{ name: "Moriah" }, { width: 39 }, { height: 39 }]) {
    expect(floorOf({ ...MORIA, ...change }, "01").rooms).not.toEqual(floor.rooms);
  }
});

test("there is no floor below the ninth, nor in a mine too small", () => {
  expect(() => floorOf(MORIA, "000000000")).toThrow(MineError);
  expect(() => floorOf({ ...MORIA, width: 3 }, "")).toThrow(MineError);
});

test.each([
  [1, 26],
  [5, 28],
  [9, 29],
])(
  "floor %i has on average %i monsters, 12 rooms, 9 or 10 potions, 8 dead ends",
  (depth, monsters) => {
    const floors = Array.from({ length: 150 }, (_, n) =>
      floorOf(mineOf(`Mine ${n}`), "1".repeat(depth - 1)),
    );
    const mean = (countIn) => sumOf(floors, countIn) / floors.length;
    const finds = (kind) => mean(({ items }) => items.filter((item) => item.kind === kind).length);
    const withinOneOf = (average, expected) => expect(Math.abs(average - expected)).toBeLessThan(1);
    withinOneOf(
      mean((floor) => floor.monsters.length),
      monsters,
    );
    withinOneOf(
      mean(({ rooms }) => rooms.length),
      12,
    );
    withinOneOf(finds("potion"), 9.5);
    withinOneOf(finds("weapon") + 3, 8);
    const usual = floors.filter(
      (floor) => floor.monsters.length >= 19 && floor.monsters.length <= 36,
    );
    expect(usual.length / floors.length).toBeGreaterThan(0.9);
  },
  30_000,
);
