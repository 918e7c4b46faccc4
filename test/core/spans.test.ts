import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { clipLine, lineText, lineWidth, span, wrapLine } from "../../src/core/spans.ts";
import { clip } from "../../src/core/text.ts";

const lineOf = (...texts) => texts.map((text, colour) => span(text, colour));

test.each([
  [["the lamp gutters out"], 8, ["the lamp", "gutters", "out"]],
  [["a ", "drone", "'s arm"], 7, ["a", "drone's", "arm"]],
  [["unbreakable"], 4, ["unbr", "eaka", "ble"]],
  [["星の海 ok"], 4, ["星の", "海", "ok"]],
  [["one ", " two"], 3, ["one", "two"]],
  [[""], 5, [""]],
])("%j wraps at %d as %j", (texts, width, rows) => {
  expect(wrapLine(lineOf(...texts), width).map(lineText)).toEqual(rows);
});

test("wrapping keeps each word's colour", () => {
  expect(wrapLine(lineOf("a ", "red fox"), 5)).toEqual([
    [span("a ", 0), span("red", 1)],
    [span("fox", 1)],
  ]);
});

test.each([
  ["cleaver", 7, "cleaver"],
  ["cleaver", 5, "clea…"],
  ["pry bar", 5, "pry…"],
  ["星の海", 4, "星…"],
  ["e\u0301e\u0301e\u0301", 2, "e\u0301…"],
  ["cleaver", 0, ""],
])("%j clips at %d to %j", (text, width, clipped) => {
  expect(clip(text, width)).toBe(clipped);
  expect(lineText(clipLine(lineOf(text), width))).toBe(clipped);
});

test("a line cut just where its colour changes still shows that it was cut", () => {
  expect(lineText(clipLine(lineOf("abc", "def"), 3))).toBe("ab…");
});

test("any line, wrapped or clipped, fits; and wrapping loses only spaces", () => {
  const text = fc.string({
    unit: fc.constantFrom("a", "b", " ", "星", "e\u0301", "👩‍🚀"),
    maxLength: 12,
  });
  const fits = fc.property(fc.array(text), fc.integer({ min: 2, max: 12 }), (texts, width) => {
    const line = lineOf(...texts);
    const rows = wrapLine(line, width);
    for (const row of [...rows, clipLine(line, width)]) {
      expect(lineWidth(row)).toBeLessThanOrEqual(width);
    }
    expect(lineText(rows.flat()).replaceAll(" ", "")).toBe(texts.join("").replaceAll(" ", ""));
  });
  fc.assert(fits, { seed: 2, numRuns: 300 });
});
