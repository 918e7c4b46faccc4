import { describe, expect, test } from "bun:test";
import { NAME_KINDS } from "../../../src/content/names/tongue.ts";
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { Dice } from "../../../src/core/dice.ts";
import { rollName } from "../../../src/world/names/name.ts";

function roll(count, people, kind, seed = "1") {
  const dice = Dice.at(seed, `${people}/${kind}`);
  return Array.from({ length: count }, () => rollName(dice, people, kind));
}

describe.each(ALL_PEOPLES)("%s names", (people) => {
  test("of 1,000 people, at least 950 differ, whatever the seed", () => {
    for (let seed = 0; seed < 40; seed++) {
      const distinct = new Set(roll(1000, people, "person", String(seed)));
      expect(distinct.size).toBeGreaterThanOrEqual(950);
    }
  });

  test.each([...NAME_KINDS])("there are thousands of each %s, all well formed", (kind) => {
    const names = roll(10_000, people, kind);
    const longest = kind === "artifact" ? 28 : 24;
    const isWellFormed = (name) =>
      /^[A-Z][a-z]*(?:(?:[ '-]|' )?[A-Za-z])+$/.test(name) &&
      name.length <= longest &&
      !name.startsWith("The ");
    expect(names.filter((name) => !isWellFormed(name))).toEqual([]);
    expect(new Set(names).size).toBeGreaterThan(3000);
  });
});

function trigrams(name) {
  const text = ` ${name.toLowerCase()} `;
  return Array.from({ length: text.length - 2 }, (_, at) => text.slice(at, at + 3));
}

/** How likely a name is to come from the same people as `heard`, by its runs of three letters. */
function earFor(heard) {
  const all = heard.flatMap(trigrams);
  const counts = Map.groupBy(all, (trigram) => trigram);
  const chance = (trigram) => ((counts.get(trigram)?.length ?? 0) + 0.1) / all.length;
  return (name) => trigrams(name).reduce((sum, trigram) => sum + Math.log(chance(trigram)), 0);
}

test.each([...NAME_KINDS])(
  "after 300 of each people's, a new %s name gives its people away",
  (kind) => {
    const ears = ALL_PEOPLES.map((people) => ({ people, score: earFor(roll(300, people, kind)) }));
    for (const people of ALL_PEOPLES) {
      const guess = (name) => ears.toSorted((a, b) => b.score(name) - a.score(name))[0].people;
      const right = roll(200, people, kind, "2").filter((name) => guess(name) === people);
      expect(right.length).toBeGreaterThanOrEqual(190);
    }
  },
);
