import { expect, test } from "bun:test";
import { pricePerKilo, typicalPrice } from "../../../src/game/items/prices.ts";
import { MEDPATCH } from "../../../src/world/gear/item.ts";
import { armour, artifact, food, salvage, weapon } from "../../world/gear/things.ts";

test.each([
  ["a weapon, for half its price", weapon("rivet-gun"), 1, 63],
  ["whole armour, for half its price", armour("flight-jacket"), 1, 60],
  ["worn-out armour, for half of that", armour("flight-jacket", { wear: 30 }), 1, 30],
  ["salvage, for its value", salvage("hull-plates"), 3, 270],
  ["a known artifact, for its value", artifact("iron-seed", { isIdentified: true }), 1, 400],
  ["a strange artifact, for who knows what", artifact("iron-seed"), 1, "unknown"],
  ["no food", food("ration-bar"), 1, "none"],
  ["no medpatches", MEDPATCH, 2, "none"],
])("a typical buyer takes %s", (_, item, count, price) => {
  expect(typicalPrice({ item, count })).toBe(price);
});

test("the price per kilo is the same for any size of stack, and keeps an artifact's secret", () => {
  expect(pricePerKilo({ item: salvage("hull-plates"), count: 1 })).toBe(7.5);
  expect(pricePerKilo({ item: salvage("hull-plates"), count: 4 })).toBe(7.5);
  expect(pricePerKilo({ item: artifact("iron-seed"), count: 1 })).toBe("unknown");
});
