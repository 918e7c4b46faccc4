import { describe, expect, test } from "bun:test";
import { ARMOUR_AFFIXES, WEAPON_AFFIXES } from "../../../src/content/affixes.ts";
import { ARMOUR, SLOTS } from "../../../src/content/armour.ts";
import { ALL_DAMAGE } from "../../../src/content/damage.ts";
import { WEAPONS } from "../../../src/content/weapons.ts";
import { armourStats } from "../../../src/world/gear/armour.ts";
import { itemGrams, itemValue } from "../../../src/world/gear/describe.ts";
import { rollArmour, rollArtifact, rollWeapon } from "../../../src/world/gear/roll.ts";
import { weaponStats } from "../../../src/world/gear/weapon.ts";
import { distinct, shareOf } from "../../tallies.ts";
import { rollAnything, rolls } from "./things.ts";

const SEEDS = 3000;

describe.each([
  ["weapons", rollWeapon, weaponStats, WEAPONS, WEAPON_AFFIXES, 20],
  ["armour", rollArmour, armourStats, ARMOUR, ARMOUR_AFFIXES, 16],
])("%s", (_, roll, statsOf, kinds, affixes, leastKinds) => {
  const items = rolls(SEEDS, roll, { quality: 0.9 });

  test("every kind and every affix comes up", () => {
    expect(distinct(items.map((item) => item.kind))).toEqual(distinct(Object.keys(kinds)));
    expect(distinct(items.flatMap((item) => item.affixes))).toEqual(distinct(Object.keys(affixes)));
  });

  test("the kinds differ in more than name and weight", () => {
    const plain = Object.keys(kinds).map((kind) => statsOf({ kind, affixes: [] }));
    const makes = distinct(plain.map((stats) => JSON.stringify({ ...stats, grams: 0 })));
    expect(makes.length).toBe(plain.length);
    expect(makes.length).toBeGreaterThanOrEqual(leastKinds);
  });

  test("a fine one has an affix, and a relic has two and a name", () => {
    const makes = items.map(({ condition, affixes, title }) =>
      [condition, new Set(affixes).size, title ? "named" : "nameless"].join(" "),
    );
    expect(distinct(makes)).toEqual([
      "fine 1 nameless",
      "plain 0 nameless",
      "relic 2 named",
      "worn 0 nameless",
    ]);
  });

  test("every affix changes a stat of whatever it is found on", () => {
    for (const item of [...items, ...rolls(SEEDS, roll, { condition: "relic" })]) {
      for (const affix of item.affixes) {
        const without = { ...item, affixes: item.affixes.filter((other) => other !== affix) };
        expect(statsOf(item), `${affix} ${item.kind}`).not.toEqual(statsOf(without));
      }
    }
  });

  test("richer finds are in better condition, and relics stay rare", () => {
    const poor = rolls(SEEDS, roll, { quality: 0 });
    const isIn = (condition) => (item) => item.condition === condition;
    expect(shareOf(poor, isIn("worn"))).toBeGreaterThan(2 * shareOf(items, isIn("worn")));
    expect(shareOf(items, isIn("fine"))).toBeGreaterThan(2 * shareOf(poor, isIn("fine")));
    expect(shareOf(items, isIn("relic"))).toBeLessThan(0.1);
  });

  test.each(["tool", "crew", "military", "sacred"])("a %s find is mostly of its own", (source) => {
    const found = rolls(300, roll, { source });
    expect(shareOf(found, (item) => kinds[item.kind].source === source)).toBeGreaterThan(0.6);
  });
});

test("there are at least 20 affixes", () => {
  expect(Object.keys({ ...WEAPON_AFFIXES, ...ARMOUR_AFFIXES }).length).toBeGreaterThanOrEqual(20);
});

test("each hand has every kind of damage, and each kind can be guarded against", () => {
  for (const isGun of [true, false]) {
    const ofHand = Object.values(WEAPONS).filter(({ gun }) => Boolean(gun) === isGun);
    expect(distinct(ofHand.map((entry) => entry.damageType))).toEqual(distinct(ALL_DAMAGE));
  }
  const pieces = Object.values(ARMOUR);
  expect(distinct(pieces.flatMap(({ guards }) => Object.keys(guards)))).toEqual(
    distinct(ALL_DAMAGE),
  );
  expect(distinct(pieces.map(({ slot }) => slot))).toEqual(distinct(SLOTS));
});

test("everything weighs whole grams, is worth whole credits, and is the same from the same seed", () => {
  const items = rolls(500, rollAnything);
  expect(rolls(500, rollAnything)).toEqual(items);
  for (const item of items) {
    expect(Number.isInteger(itemGrams(item)) && itemGrams(item) > 0).toBe(true);
    expect(Number.isInteger(itemValue(item)) && itemValue(item) >= 0).toBe(true);
  }
});

test("an artifact is found unidentified, with a name and makers to be learned", () => {
  for (const item of rolls(100, rollArtifact, { people: "cant" })) {
    expect(item).toMatchObject({ isIdentified: false, people: "cant" });
    expect(item.title).not.toBe("");
  }
});
