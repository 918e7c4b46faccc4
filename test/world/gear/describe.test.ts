import { expect, test } from "bun:test";
import { itemGlyph, stackName, stackPhrase } from "../../../src/world/gear/describe.ts";
import { MEDPATCH } from "../../../src/world/gear/item.ts";
import { armour, artifact, food, salvage, weapon } from "./things.ts";

const RELIC = { condition: "relic", affixes: ["serrated", "savage"], title: "Polite Retort" };

test.each([
  [") arc-wand", "an arc-wand", weapon("arc-wand"), 1],
  [") worn cleaver", "a worn cleaver", weapon("cleaver", { condition: "worn" }), 1],
  [") Polite Retort", "Polite Retort", weapon("cleaver", RELIC), 1],
  ["} rivet gun", "your rivet gun", weapon("rivet-gun", { isKit: true }), 1],
  [
    "[ warded mag-boots",
    "a pair of warded mag-boots",
    armour("mag-boots", { affixes: ["warded"] }),
    1,
  ],
  ["* amber key", "an amber key", artifact("amber-key"), 1],
  ["* The Ninth Well", "The Ninth Well", artifact("amber-key", { isIdentified: true }), 1],
  ["( 2 stacks of hull plates", "2 stacks of hull plates", salvage("hull-plates"), 2],
  ["! 3 medpatches", "3 medpatches", MEDPATCH, 3],
  ["% 2 feast loaves", "2 feast loaves", food("feast-loaf"), 2],
])("%s, in a sentence, is %s", (row, phrase, item, count) => {
  expect(`${itemGlyph(item)} ${stackName({ item, count })}`).toBe(row);
  expect(stackPhrase({ item, count })).toBe(phrase);
});
