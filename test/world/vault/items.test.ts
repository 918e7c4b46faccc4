import { expect, test } from "bun:test";
import { Dice } from "../../../src/core/dice.ts";
import { itemKind } from "../../../src/world/pack/kinds.ts";
import { isMagic, plainItem, randomItem } from "../../../src/world/vault/items.ts";
import { shareOf } from "../../tallies.ts";
import { classOf, doom, times } from "./levels.ts";

const dice = Dice.at("1", "items");
const found = times(40_000, () => randomItem(doom, dice));
const byClass = Object.groupBy(found, classOf);
const ofKind = (id) => found.filter(({ kind }) => kind === id);
const valuesOf = (items, field) =>
  [...new Set(items.map((item) => item[field]))].sort((a, b) => a - b);
const from = (min, max) => times(max - min + 1, (n) => n + min);

function expectPercent(items, test, percent, margin = 1.5) {
  expect(Math.abs(100 * shareOf(items, test) - percent)).toBeLessThan(margin);
}

test("classes come by their odds, and gold and the Amulet never", () => {
  const odds = { scroll: 36, potion: 26, food: 16, weapon: 7, armour: 7, ring: 4, stick: 4 };
  expect(Object.keys(byClass).sort()).toEqual(Object.keys(odds).sort());
  for (const [name, percent] of Object.entries(odds)) {
    expectPercent(found, (item) => classOf(item) === name, percent, 0.7);
  }
});

test.each([
  ["food", "fruit", 10],
  ["potion", "healing", 13],
  ["potion", "raise level", 2],
  ["scroll", "identify potion", 10],
  ["armour", "plate mail", 5],
])("among %s, %s is %i in 100", (name, kind, percent) => {
  expectPercent(byClass[name], (item) => item.kind === `${name}/${kind}`, percent);
});

test.each([
  ["weapon", 10, 5],
  ["armour", 20, 8],
])("of %s, %i in 100 is worse and cursed, and %i better", (name, cursed, blessed) => {
  const items = byClass[name];
  expectPercent(items, ({ plus }) => plus < 0, cursed, 2);
  expectPercent(items, ({ plus }) => plus > 0, blessed);
  expect(valuesOf(items, "plus")).toEqual(from(-3, 3));
  expect(
    items.every(({ plus, isCursed, damagePlus }) => isCursed === plus < 0 && !damagePlus),
  ).toBe(true);
});

test("a ring is cursed by its plus or by its kind", () => {
  const protection = ofKind("ring/protection");
  expect(valuesOf(protection, "plus")).toEqual([-1, 1, 2]);
  expect(protection.every(({ plus, isCursed }) => isCursed === plus < 0)).toBe(true);
  expect(valuesOf(ofKind("ring/teleportation"), "isCursed")).toEqual([true]);
  expect(valuesOf(ofKind("ring/stealth"), "isCursed")).toEqual([false]);
});

test("missiles come in bundles, and sticks with charges", () => {
  expect(valuesOf(ofKind("weapon/arrow"), "count")).toEqual(from(8, 15));
  expect(valuesOf(ofKind("weapon/dagger"), "count")).toEqual(from(2, 5));
  expect(valuesOf(ofKind("weapon/mace"), "count")).toEqual([1]);
  expect(valuesOf(ofKind("stick/polymorph"), "charges")).toEqual(from(3, 7));
  expect(valuesOf(ofKind("stick/light"), "charges")).toEqual(from(10, 19));
});

test("gear is magic only once it has been changed", () => {
  const magic = (id, fields) =>
    isMagic(doom, { ...plainItem(itemKind(doom, id), dice), ...fields });
  expect([magic("food/ration"), magic("weapon/mace"), magic("potion/healing")]).toEqual([
    false,
    false,
    true,
  ]);
  expect(magic("weapon/mace", { damagePlus: 1 })).toBe(true);
  expect(magic("armour/ring mail", { isProtected: true })).toBe(true);
});
