import { expect, test } from "bun:test";
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { LANDS, LOCAL_WORDS, OWNERS } from "../../../src/content/dungeons/names.ts";
import { dungeonOf } from "../../../src/world/dungeon/dungeon.ts";
import { legendaryNameOf } from "../../../src/world/dungeon/names.ts";
import { isDecent } from "../../../src/world/names/decency.ts";

const NAMES = Array.from({ length: 20_000 }, (_, n) => dungeonOf("9", n + 1, { width: 8 }).name);

const anyOf = (lists) => `(?:${lists.join(", ").replace(/,\s+/g, "|")})`;
const LAND = anyOf([...Object.values(LANDS), ...Object.values(LOCAL_WORDS).map((w) => w.lands)]);

function legendsOf(seed, first, count) {
  return Array.from({ length: count }, (_, n) => legendaryNameOf(seed, first + n)).filter(Boolean);
}

test.each([
  ["Land", `^${LAND}$`, 0.35],
  ["Prefix Land", `^(?!The )\\w+ ${LAND}$`, 0.25],
  ["Land of Suffix", `^${LAND} of `, 0.22],
  ["Prefix Land of Suffix", `^\\w+ ${LAND} of `, 0.15],
  ["Person's Land", `^${anyOf([OWNERS])}'s ${LAND}$`, 0.028],
  ["one of a kind", "^The ", 0.002],
])("%s comes up at its rate", (_, pattern, rate) => {
  const shape = new RegExp(pattern);
  const share = NAMES.filter((name) => shape.test(name)).length / NAMES.length;
  expect(share).toBeWithin(rate * 0.92, rate * 1.08);
});

test("a name that is one of a kind never comes twice in a seed", () => {
  const legends = [...legendsOf("9", 1, 100_000), ...legendsOf("9", 4_294_000_001, 20_000)];
  expect(legends).toHaveLength(240);
  expect(new Set(legends).size).toBe(240);
});

test("no name says the same thing twice", () => {
  const stutters = NAMES.filter((name) => /\b([A-Z]\w{3}).* \1/.test(name));
  expect(stutters.filter((name) => !name.startsWith("The "))).toEqual([]);
});

test("names are decent", () => {
  const matcher = new RegExpMatcher({
    ...englishDataset.build(),
    ...englishRecommendedTransformers,
  });
  const far = Array.from({ length: 300 }, (_, n) => legendsOf("9", 1 + n * 14_000_500, 500)).flat();
  const words = new Set([...NAMES, ...far].flatMap((name) => name.split(" ")));
  expect(words.size).toBeGreaterThan(600);
  expect([...words].filter((word) => matcher.hasMatch(word) || !isDecent(word))).toEqual([]);
});
