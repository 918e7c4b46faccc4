import { expect, test } from "bun:test";
import { ALL_ARMOUR } from "../../../src/content/armour.ts";
import {
  armourStats,
  armourValue,
  armourWorth,
  currentGuards,
  durabilityLeft,
  mendingCost,
} from "../../../src/world/gear/armour.ts";
import { rollArmour } from "../../../src/world/gear/roll.ts";
import { armour, rolls } from "./things.ts";

test.each([
  ["12 × (3 + 1.8 + 1.5)^1.25", armour("flight-jacket"), 120],
  ["12 × (1 + 2.16 + 1)^1.25", armour("mag-boots"), 71],
  ["12 × (2 + 1.08)^1.25", armour("vac-helmet", { condition: "worn" }), 49],
  [
    "12 × (4 + 1.8)^1.25 × 1.5",
    armour("vac-helmet", { condition: "fine", affixes: ["insulated"] }),
    162,
  ],
])("a price is %s", (_, item, value) => {
  expect(armourValue(item)).toBe(value);
});

test.each([
  [0, 30, { cut: 2, blunt: 1 }],
  [15, 15, { cut: 2, blunt: 1 }],
  [16, 14, { cut: 1 }],
  [29, 1, { cut: 1 }],
  [30, 0, {}],
  [99, 0, {}],
])("a flight-jacket worn by %d has %d left and guards %j", (wear, left, guards) => {
  const jacket = armour("flight-jacket", { wear });
  expect(durabilityLeft(jacket)).toBe(left);
  expect(currentGuards(jacket)).toEqual(guards);
});

test("a piece in worn condition guards as much, for less long", () => {
  for (const kind of ALL_ARMOUR) {
    const [plain, worn] = [armour(kind), armour(kind, { condition: "worn" })];
    expect(currentGuards(worn)).toEqual(currentGuards(plain));
    expect(durabilityLeft(worn)).toBeLessThan(durabilityLeft(plain));
  }
});

test("worth and mending add up to a whole piece's price, and mending comes to half of it", () => {
  for (const piece of rolls(100, rollArmour)) {
    const value = armourValue(piece);
    const wears = Array.from({ length: armourStats(piece).durability + 1 }, (_, wear) => wear);
    const costs = wears.map((wear) => mendingCost({ ...piece, wear }));
    expect(wears.map((wear) => value - armourWorth({ ...piece, wear }))).toEqual(costs);
    expect(costs).toEqual(costs.toSorted((a, b) => a - b));
    expect([costs[0], costs.at(-1)]).toEqual([0, Math.ceil(value / 2)]);
  }
});

test("a mending cost that comes out whole isn't rounded up", () => {
  const jacket = {
    category: "armour",
    kind: "flight-jacket",
    condition: "plain",
    affixes: [],
    wear: 20,
  };
  expect([armourValue(jacket), mendingCost(jacket)]).toEqual([120, 40]);
});
