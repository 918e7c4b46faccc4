import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { Dice } from "../../../src/core/dice.ts";
import { gramsOf, placeOf } from "../../../src/game/items/gear.ts";
import { handleItems } from "../../../src/game/items/handling.ts";
import { rollAnything, salvage } from "../../world/gear/things.ts";
import { floorWith, gearWith, lockersWith } from "./holdings.ts";

const TYPES = ["ready", "wear", "takeOff", "eat", "patch", "drop", "take", "stow", "fetch"];

const commands = fc.array(
  fc.record({
    type: fc.constantFrom(...TYPES),
    index: fc.integer({ min: -1, max: 8 }),
    count: fc.oneof(fc.integer({ min: -1, max: 5 }), fc.constantFrom(1.5, Infinity)),
  }),
  { minLength: 30, maxLength: 80 },
);

/** The lockers are nearly full, and there is more about than a pack will hold. */
function holdingsFrom(seed) {
  const dice = Dice.at(String(seed), "holdings");
  const finds = Array.from({ length: 10 }, () => rollAnything(dice));
  const lockers = lockersWith([[salvage("hull-plates"), 33]]);
  return { gear: gearWith(), floor: floorWith([[salvage("power-cell"), 4], ...finds]), lockers };
}

const allStacks = ({ gear, floor, lockers }) => [...gear.stacks, ...floor, ...lockers];

function census(holdings) {
  const each = allStacks(holdings).flatMap(({ item, count }) => Array(count).fill(item));
  return each.map((item) => JSON.stringify(item)).sort();
}

test("no run of commands makes or loses a thing, empties a hand or breaks a limit", () => {
  const holds = fc.property(fc.nat(), commands, (seed, run) => {
    const holdings = holdingsFrom(seed);
    const before = census(holdings);
    for (const command of run) {
      expect(handleItems(holdings, command)).not.toBeEmpty();
      const inUse = allStacks(holdings).filter((stack) => stack.isEquipped);
      const places = inUse.map(({ item }) => placeOf(item));
      expect(places).toEqual(expect.arrayContaining(["melee", "gun"]));
      expect(new Set(places).size).toBe(places.length);
      expect(inUse.every((stack) => holdings.gear.stacks.includes(stack))).toBe(true);
      expect(allStacks(holdings).every(({ count }) => count > 0)).toBe(true);
      expect(gramsOf(holdings.gear.stacks)).toBeLessThanOrEqual(25_000);
      expect(gramsOf(holdings.lockers)).toBeLessThanOrEqual(400_000);
    }
    expect(census(holdings)).toEqual(before);
  });
  fc.assert(holds, { seed: 2, numRuns: 150 });
});
