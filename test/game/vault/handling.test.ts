import { describe, expect, test } from "bun:test";
import { DIRECTIONS } from "../../../src/core/geometry.ts";
import { itemKind } from "../../../src/world/pack/kinds.ts";
import { ofType } from "../events.ts";
import { refusal, vault } from "./fixture.ts";

const ROOM = ["-------", "|@!*..|", "-------"];
const things = { "!": "potion/healing", "*": { kind: "gold/gold", count: 9 } };
const changing = (id, fields) => (pack) => Object.assign(itemKind(pack, id), fields);

test("explicit picking up leaves all but gold where it lies", () => {
  const v = vault(ROOM, { things, rules: { pickup: "explicit" } });
  expect(v.step("east").at(-1)).toMatchObject({ type: "passedOver", isPackFull: false });
  expect(v.play({ type: "pickUp" })).toMatchObject([{ type: "pickedUp", letter: "f" }]);
  expect(v.step("east").at(-1)).toMatchObject({ type: "pickedUp", count: 9 });
});

test("by weight, a stack takes one slot and the load has a limit", () => {
  const tweak = changing("potion/healing", { weight: 4 });
  const figures = { mostWeight: 15, slots: 1 };
  const v = vault(ROOM, { things, tweak, figures, bare: true, rules: { carrying: "weight" } });
  const { letter } = v.give("potion/healing", { count: 3 });
  expect(v.view).toMatchObject({ load: { weight: 12, most: 15 }, slotsUsed: 1 });
  expect(v.step("east").at(-1)).toMatchObject({ type: "passedOver", isPackFull: true });
  expect(v.play({ type: "pickUp" })).toEqual(refusal("tooHeavy"));
  v.play({ type: "quaff", letter });
  expect(v.play({ type: "pickUp" })).toMatchObject([{ type: "pickedUp", letter }]);
  expect(v.step("east").at(-1)).toMatchObject({ type: "pickedUp", count: 9 });
});

test("swapping takes off one suit for another, unless it is cursed", () => {
  const v = vault(ROOM, { things, rules: { wearing: "swapping" } });
  const old = v.carried("armour/ring mail");
  const plate = v.give("armour/plate mail", { isCursed: true });
  v.play({ type: "wear", letter: plate.letter });
  expect([old.slot, plate.slot]).toEqual([null, "armour"]);
  expect(v.play({ type: "wear", letter: old.letter })).toEqual(refusal("cursed"));
});

test.each([
  ["handling", "a +2,+0 spear"],
  ["magic", "a spear"],
])("appraisal by %s picks up %s", (appraisal, name) => {
  const spear = { ...things, "!": { kind: "weapon/spear", plus: 2 } };
  const v = vault(ROOM, { things: spear, rules: { appraisal } });
  expect(v.step("east").at(-1).item.name).toBe(name);
});

test.each([
  ["handling", "a spear"],
  ["magic", "a +0,+0 spear"],
])("appraisal by %s calls a plain, known weapon %s", (appraisal, name) => {
  const spear = { ...things, "!": { kind: "weapon/spear", isKnown: true } };
  const v = vault(ROOM, { things: spear, rules: { appraisal } });
  expect(v.step("east").at(-1).item.name).toBe(name);
});

describe("reassigning", () => {
  test("moves an item to a free letter, or swaps two, at no cost", () => {
    const v = vault(ROOM, { things });
    const letters = () => v.view.inventory.map(({ letter, kind }) => `${letter} ${kind}`);
    expect(v.play({ type: "reassign", letter: "a", to: "z" })).toMatchObject([{ letter: "z" }]);
    expect(v.play({ type: "reassign", letter: "b", to: "c" })).toHaveLength(2);
    expect(letters().slice(0, 2)).toEqual(["b weapon/mace", "c armour/ring mail"]);
    expect([letters().at(-1), v.state.turn]).toEqual(["z food/ration", 0]);
  });

  test.each(["", "A", "ab", "7"])("refuses %p", (to) => {
    const v = vault(ROOM, { things });
    expect(v.play({ type: "reassign", letter: "a", to })).toEqual(refusal("notALetter"));
  });
});

describe("a projectile", () => {
  const fire = (v) =>
    v.play({ type: "throw", letter: v.carried("weapon/arrow").letter, aim: DIRECTIONS.east });
  const range = (fields) =>
    vault(["-------", "|@..Z.|", "-------"], { tweak: changing("weapon/arrow", fields) });

  test("may need its launcher", () => {
    const v = range({ flags: ["needsLauncher"] });
    expect(v.view.inventory.at(-1).launcher).toBe("short bow");
    expect(fire(v)).toEqual(refusal("noLauncher"));
    v.play({ type: "wield", letter: v.carried("weapon/short bow").letter });
    expect(fire(v)[0]).toMatchObject({ type: "threw", isFired: true });
  });

  test.each([
    [0, 1],
    [1, 0],
  ])("whose chance of breaking is %d leaves %d after a hit", (breaks, left) => {
    const v = range({ breaks });
    v.hero.accuracy = 99;
    expect(ofType(fire(v), "landed")).toHaveLength(left);
  });
});
