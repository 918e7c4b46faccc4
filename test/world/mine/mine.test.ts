import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { Dice } from "../../../src/core/dice.ts";
import { parseSeed } from "../../../src/core/seed.ts";
import {
  MineError,
  parseMineName,
  parseMinePath,
  parseMineSize,
} from "../../../src/world/mine/mine.ts";
import { dailyMineName, randomMineName } from "../../../src/world/mine/names.ts";
import { isDecent } from "../../../src/world/names/decency.ts";

test.each([
  [" mORIA\n", "Moria"],
  ["ＭＯＲＩＡ", "Moria"],
  ["the pit OF straße", "The Pit of Strasse"],
  ["khazad-du\u0302m", "Khazad-dûm"],
  ["007", "007"],
])("the name %j is %s", (typed, name) => expect(parseMineName(typed)).toBe(name));

test("a name's one spelling is its own, and the same text as a seed", () => {
  const letters = fc.string({ unit: "grapheme", maxLength: 6 }).map((text) => `a ${text}z`);
  const holds = (typed) => {
    const name = parseMineName(typed);
    return parseMineName(name) === name && parseSeed(name) === parseSeed(typed);
  };
  fc.assert(fc.property(letters, holds), { seed: 1, numRuns: 1000 });
});

test.each([
  [parseMineName, "  ", "is empty"],
  [parseMineName, " Random", "no mine has it"],
  [parseMineName, "x".repeat(65), "the most is 64"],
  [parseMineName, "a\x1b[2Jb", "control character"],
  [parseMineName, "a\u202eb", "control character"],
  [parseMineSize, "40", "as in 40x40"],
  [parseMineSize, "40.5x40", "as in 40x40"],
  [parseMineSize, "23x40", "from 24 to 400"],
  [parseMineSize, "40x401", "from 24 to 400"],
  [parseMinePath, "012", "a 0 or a 1"],
  [parseMinePath, "010101010", "the most is 8"],
  [dailyMineName, "2026-13-01", "2026-12-25"],
])("%p refuses %j", (parse, typed, cause) => {
  expect(() => parse(typed)).toThrow(MineError);
  expect(() => parse(typed)).toThrow(cause);
});

test("a size is a width and then a height", () => {
  expect(parseMineSize(" 24 X 400 ")).toEqual({ width: 24, height: 400 });
});

test("made-up names are decent, short and many", () => {
  const dice = Dice.at("1", "names");
  const names = Array.from({ length: 2000 }, () => randomMineName(dice));
  expect(names.filter((name) => !isDecent(name) || !/^[A-Z][A-Za-z' ]{5,31}$/.test(name))).toEqual(
    [],
  );
  expect(new Set(names).size).toBeGreaterThan(1850);
});

test("a day's mine is the same for everyone, and is that day's alone", () => {
  const name = dailyMineName("2026-12-25");
  expect(name).toBe("Sootdale Cut 2026-12-25");
  expect(parseMineName(name)).toBe(name);
  expect(dailyMineName("2026-12-26")).toEndWith(" 2026-12-26");
});
