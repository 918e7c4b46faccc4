import { describe, expect, test } from "bun:test";
import * as orrery from "../../src/index.ts";

const { readLayouts, mine, ...generators } = orrery;
const { dungeon, galaxy, names, ship, system, town, weapons } = generators;
const MAX_SEED = 2n ** 64n - 1n;

test("a seed is the same as a number, a bigint or text", () => {
  const expected = dungeon({ seed: "1312" });
  for (const seed of [1312, 1312n, " 01312 "]) expect(dungeon({ seed })).toEqual(expected);
  expect(dungeon({ seed: MAX_SEED }).seed).toBe(String(MAX_SEED));
});

test("without a seed it is random, and says how to make it again", () => {
  const made = names();
  expect(names({ seed: made[0].seed })).toEqual(made);
  expect(names({ seed: undefined })[0].seed).not.toBe(made[0].seed);
});

test("a mine goes by its name", () => {
  expect(mine({ name: " moria" })).toMatchObject({ name: "Moria", size: "40x40", path: "" });
  expect(() => mine({ seed: 1 })).toThrow(TypeError);
  expect(() => mine({ path: 110 })).toThrow(TypeError);
  expect(() => mine({ size: "23x40" })).toThrow(RangeError);
});

function vandalise(value) {
  for (const [key, part] of Object.entries(value)) {
    if (typeof part === "object" && part !== null) vandalise(part);
    value[key] = null;
  }
}

test.each(Object.entries(generators))(
  "what %s returns is the caller's to change",
  (_, generator) => {
    const made = generator({ seed: 1312 });
    const before = JSON.stringify(made);
    vandalise(made);
    expect(JSON.stringify(generator({ seed: 1312 }))).toBe(before);
  },
);

describe("a wrong call", () => {
  test.each([
    [galaxy, { seed: 2 ** 53 }, "a string or a bigint"],
    [galaxy, { seed: 1.5 }, "seed can't be 1.5"],
    [galaxy, { seed: -1 }, "out of range"],
    [galaxy, { seed: MAX_SEED + 1n }, "out of range"],
    [galaxy, { seed: " " }, "the seed is empty"],
    [galaxy, { seed: "a".repeat(1025) }, "the most is 1024"],
    [names, { count: 1e9 + 1 }, "from 0 to 1,000,000,000"],
    [names, { count: Number.NaN }, "count can't be NaN"],
    [names, { culture: "qari" }, `culture can't be "qari"; give qaari, cant, high-house or drift`],
    [weapons, { condition: "new" }, "worn, plain, fine or relic"],
    [ship, { n: 0 }, "from 1 to 4,294,967,296"],
    [dungeon, { n: 2 ** 32 + 1 }, "from 1 to 4,294,967,296"],
    [ship, { seed: 1, wreck: "w999-1a" }, 'seed 1 has no wreck "w999-1a"'],
    [ship, { seed: 1, wreck: "" }, 'seed 1 has no wreck ""'],
    [system, { seed: 1, n: 500 }, "its systems run from 1 to"],
    [system, { day: 1e6 + 1 }, "a number from 0 to 1,000,000"],
    [readLayouts, "XXXX\n\nXXXXX\n", "line 3 isn't square"],
    [town, { seed: 1312, place: "p99" }, /no city at place "p99"; give .*p4a/],
  ])("out of range throws a RangeError (%#)", (generator, options, message) => {
    expect(() => generator(options)).toThrow(RangeError);
    expect(() => generator(options)).toThrow(message);
  });

  test.each([
    [galaxy, 1312, "an object, such as { seed: 1312 }"],
    [galaxy, null, "the options can't be null"],
    [galaxy, { seed: null }, "seed can't be null"],
    [names, { n: 5 }, 'unknown option "n"; choose from seed, count'],
    [names, { count: "5" }, `count can't be "5"`],
    [names, { unique: 1 }, "true or false"],
    [readLayouts, ["XXXX"], "the text can't be an array; give a string"],
    [ship, { player: "yes" }, "true or false"],
    [town, { place: 4 }, "as a string"],
    [ship, { n: 1, wreck: "w1-4a" }, "not both"],
  ])("of the wrong shape throws a TypeError (%#)", (generator, options, message) => {
    expect(() => generator(options)).toThrow(TypeError);
    expect(() => generator(options)).toThrow(message);
  });

  test("for a town throws just where the system has no capital", () => {
    const { n } = galaxy({ seed: 1 }).systems.find(({ n }) => !system({ seed: 1, n }).capital);
    expect(() => town({ seed: 1, n })).toThrow(`system ${n} of seed 1 has no city; choose`);
  });
});
