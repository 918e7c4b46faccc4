import { expect, test } from "bun:test";
import { TONGUES } from "../../../src/content/names/tongues.ts";
import { Dice } from "../../../src/core/dice.ts";
import { Grammar } from "../../../src/world/names/grammar.ts";

function everyName(shape, parts) {
  const grammar = new Grammar({ shapes: { person: { [shape]: 1 } }, parts });
  const dice = Dice.at("1", "grammar");
  return [...new Set(Array.from({ length: 100 }, () => grammar.roll(dice, "person")))].sort();
}

test("parts nest, and a capital in the slot gives a capital", () => {
  const parts = { given: "{stem}a,\n  {stem}o", stem: "kor" };
  expect(everyName("{Given} of {stem}", parts)).toEqual(["Kora of kor", "Koro of kor"]);
});

test("a missing part is named", () => {
  expect(() => everyName("{Given}", {})).toThrow('"given"');
});

test.each(Object.entries(TONGUES))("every part of %s is used, and none is blank", (_, tongue) => {
  const slots = JSON.stringify(tongue).toLowerCase();
  const own = Object.keys(tongue.parts).filter((name) => name !== "number" && name !== "ordinal");
  expect(own.filter((name) => !slots.includes(`{${name}}`))).toEqual([]);
  const entries = Object.values(tongue.parts).flatMap((list) => list.split(","));
  expect(entries.filter((entry) => !/^\S+( \S+)*$/.test(entry.trim()))).toEqual([]);
});
