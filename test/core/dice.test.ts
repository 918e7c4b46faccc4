import { expect, test } from "bun:test";
import { Dice } from "../../src/core/dice.ts";

const times = (count, roll) => Array.from({ length: count }, roll);
const firstRolls = (dice) => times(5, () => dice.fraction());

test("a stream rolls as it always will", () => {
  const dice = Dice.at("42", "wreck/3/loot");
  expect(times(3, () => dice.fraction())).toEqual([
    0.35818635392934084, 0.5852330075576901, 0.5120956157334149,
  ]);
  expect(times(8, () => dice.int(1, 100))).toEqual([85, 8, 33, 41, 5, 85, 2, 6]);
  expect(dice.shuffled([..."abcdef"]).join("")).toBe("abefdc");
});

test("neighbouring seeds and paths start differently and evenly", () => {
  const firsts = times(2000, (_, n) =>
    Dice.at(String(n % 50), `moon/${Math.floor(n / 50)}`).fraction(),
  );
  expect(new Set(firsts).size).toBe(2000);
  const tenths = Map.groupBy(firsts, (first) => Math.floor(first * 10));
  expect(tenths.size).toBe(10);
  for (const group of tenths.values()) expect(group.length).toBeWithin(150, 250);
});

test("saved dice carry on where they left off, however often they are resumed", () => {
  const dice = Dice.at("1", "play");
  firstRolls(dice);
  const state = JSON.parse(JSON.stringify(dice.state()));
  const next = firstRolls(dice);
  expect(firstRolls(Dice.resume(state))).toEqual(next);
  expect(firstRolls(Dice.resume(state))).toEqual(next);
});

test("a roll reaches both ends of its range and nothing beyond", () => {
  const dice = Dice.at("1", "range");
  expect(new Set(times(200, () => dice.roll({ min: -1, max: 2 })))).toEqual(new Set([-1, 0, 1, 2]));
  for (const value of times(200, () => dice.between(2, 3))) expect(value).toBeWithin(2, 3);
});

test("weights set the odds, and a weight of nothing never comes up", () => {
  const dice = Dice.at("1", "weights");
  const picks = Object.groupBy(
    times(4000, () => dice.weighted({ a: 3, b: 0, c: 1 })),
    String,
  );
  expect(picks.a.length).toBeWithin(2900, 3100);
  expect(picks.b).toBeUndefined();
});

test("picking from nothing is an error", () => {
  const dice = Dice.at("1", "nothing");
  expect(() => dice.pick([])).toThrow("nothing to pick from");
  expect(() => dice.weighted({ a: 0 })).toThrow("nothing to pick from");
});

test("a shuffle gives every order, and leaves its input alone", () => {
  const dice = Dice.at("1", "shuffle");
  const letters = Object.freeze([..."abc"]);
  expect(new Set(times(100, () => dice.shuffled(letters).join(""))).size).toBe(6);
});

test("picking from nothing draws nothing, and a total is its rolls in turn", () => {
  const [dice, twin] = [Dice.at("42", "sums"), Dice.at("42", "sums")];
  expect(dice.pickIfAny([])).toBeUndefined();
  expect(dice.total(2, { min: 1, max: 100 })).toBe(twin.int(1, 100) + twin.int(1, 100));
  expect(dice.state()).toEqual(twin.state());
});
