import { expect, test } from "bun:test";
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { NAME_KINDS } from "../../../src/content/names/tongue.ts";
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { Dice } from "../../../src/core/dice.ts";
import { isDecent } from "../../../src/world/names/decency.ts";
import { rollName } from "../../../src/world/names/name.ts";

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

test("a million names hold no obscenity", () => {
  // The matcher is slow, so it reads each different word once, and only some of the names whole.
  const texts = new Set<string>();
  for (const people of ALL_PEOPLES) {
    for (const kind of NAME_KINDS) {
      const dice = Dice.at("1", `${people}/${kind}`);
      for (let made = 0; made < 50_000; made++) {
        const name = rollName(dice, people, kind);
        for (const word of name.split(/[ -]/)) texts.add(word);
        if (made < 2000) texts.add(name);
      }
    }
  }
  expect(texts.size).toBeGreaterThan(50_000);
  expect([...texts].filter((text) => matcher.hasMatch(text))).toEqual([]);
}, 60_000);

test.each(["Qaanaal", "Esh'iit", "Wop Odd-Dent", "Jizzy's Heap", "Half-Tit", "Naaziim"])(
  "%s is refused",
  (name) => expect(isDecent(name)).toBe(false),
);

test.each(["Brasskeeper", "Cassian de Valcourt", "Snip", "Last Fuse", "Petit"])(
  "%s is let through",
  (name) => expect(isDecent(name)).toBe(true),
);
