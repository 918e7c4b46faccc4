import { expect, test } from "bun:test";
import { ALL_WEAPONS } from "../../../src/content/weapons.ts";
import {
  averageDamage,
  roundsLeft,
  weaponStats,
  weaponValue,
} from "../../../src/world/gear/weapon.ts";
import { weapon } from "./things.ts";

test.each([
  ["9 × (3.5 × 0.9)^1.5", weapon("cutting-torch"), 50],
  ["9 × (5.5 × 0.9)^1.5", weapon("cleaver"), 99],
  ["9 × (4.5 × 0.9)^1.5", weapon("cleaver", { condition: "worn" }), 73],
  [
    "9 × (5.5 × 0.9 + 1)^1.5 × 1.5",
    weapon("cleaver", { condition: "fine", affixes: ["serrated"] }),
    196,
  ],
  [
    "9 × (5.5 × 1 + 1)^1.5 × 3",
    weapon("cleaver", { condition: "relic", affixes: ["serrated", "balanced"] }),
    447,
  ],
  ["9 × (4.5 + 0.6 + 0.72)^1.5", weapon("rivet-gun"), 126],
  ["9 × (10 × 7.125° / 15° + 0.2 + 0.56)^1.5", weapon("scattergun"), 116],
])("a price is %s", (_, item, value) => {
  expect(weaponValue(item)).toBe(value);
});

test("a worn weapon hits softer and is worth less, but always hurts", () => {
  for (const kind of ALL_WEAPONS) {
    const worn = weapon(kind, { condition: "worn" });
    const { damage } = weaponStats(worn);
    expect(averageDamage(weaponStats(worn))).toBeLessThan(averageDamage(weaponStats(weapon(kind))));
    expect(weaponValue(worn)).toBeLessThan(weaponValue(weapon(kind)));
    expect(damage.min).toBeWithin(1, damage.max + 1);
  }
});

test("a relic's two affixes both count", () => {
  const stats = weaponStats(weapon("rivet-gun", { affixes: ["long-barrelled", "gyro-sighted"] }));
  expect(stats).toMatchObject({ grams: 3000, gun: { spread: 2.5, range: 12 } });
});

test("rounds are counted against the magazine that the gun really has", () => {
  expect(roundsLeft(weapon("rivet-gun", { spent: 2 }))).toBe(4);
  expect(roundsLeft(weapon("rivet-gun", { spent: 2, affixes: ["deep-chambered"] }))).toBe(10);
  expect(roundsLeft(weapon("rivet-gun", { spent: 9 }))).toBe(0);
});
