import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { diff, isSame, PatchError, patched } from "../../../src/game/recording/patch.ts";

const SEEDED = { seed: 8, numRuns: 1500 };
const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** Few keys and few letters, so that two values often have something in common. */
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, false, 0.5, Number.MAX_SAFE_INTEGER, -Number.MAX_SAFE_INTEGER),
    fc.integer({ min: -2, max: 4 }),
    fc.string({ unit: fc.constantFrom("#", ".", "😀", "😁"), maxLength: 30, size: "max" }),
    fc.array(tie("json"), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom("0", "1", "length", "type", "constructor"), tie("json"), {
      noNullPrototype: true,
    }),
  ),
}));

test("a patch turns one value into the other, through JSON, and leaves the first alone", () => {
  const property = fc.property(json, json, (before, after) => {
    const kept = throughJson(before);
    const patch = diff(before, after);
    expect(patch === undefined ? before : patched(before, throughJson(patch))).toEqual(after);
    expect(before).toEqual(kept);
  });
  fc.assert(property, SEEDED);
});

test("anything at all, as a patch, gives JSON or is refused", () => {
  const property = fc.property(json, json, (before, patch) => {
    try {
      const after = patched(before, patch);
      expect(throughJson(after)).toStrictEqual(after);
    } catch (error) {
      expect(error).toBeInstanceOf(PatchError);
    }
  });
  fc.assert(property, SEEDED);
});

test("the notation is the one that the manual gives", () => {
  const before = { x: 5, name: "a", row: "####........####", list: [1, 2, 3], more: [], gone: 1 };
  const after = { x: 4, name: "b", row: "####...*....####", list: [1, 4], more: ["new"] };
  expect(diff(before, after)).toEqual({
    x: -1,
    name: ["b"],
    row: [7, 1, "*"],
    list: { 1: 2, length: 2 },
    more: { 0: ["new"] },
    gone: [],
  });
});

test("sameness ignores the order of keys and undefined fields, but nothing else", () => {
  expect(isSame({ a: 1, b: 2, c: undefined }, { b: 2, a: 1 })).toBe(true);
  expect(isSame({ a: 1, b: 2 }, { a: 1 })).toBe(false);
  expect(isSame([], {})).toBe(false);
});

test.each([
  [{}, '{"__proto__":[{"polluted":true}]}'],
  [{}, '{"constructor":{"prototype":{"polluted":[true]}}}'],
  [[], '{"length":4000000000}'],
  [[], '{"4000000000":[1]}'],
  ["text", '[0,9,"x"]'],
])("%j can't be patched with %s", (before, patch) => {
  expect(() => patched(before, JSON.parse(patch))).toThrow(PatchError);
});
