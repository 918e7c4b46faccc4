import { expect, test } from "bun:test";
import { genderOf } from "../../../src/world/names/gender.ts";
import { taleOf } from "../../../src/world/thread/tale.ts";

test.each([
  ["Brother Horstun Hrod", "cant", "masculine"],
  ["Stoker Horstun Hrod", "cant", undefined],
  ["Auntie Fen", "drift", "feminine"],
  ["Duke Leonius Valmont", "high-house", "masculine"],
  ["Lady Leonia Valmont", "high-house", "feminine"],
  ["Percise de Falmont", "high-house", "feminine"],
  ["Percimar de Falmont", "high-house", "masculine"],
])("%s of the %s is %s", (name, people, gender) => {
  expect(genderOf(name, people)).toBe(gender);
});

test("the Great Orrery's maker is spoken of as their name says", () => {
  const { name, story } = taleOf("1312", "cant").maker;
  expect(name).toBe("Brother Horstun Hrod");
  expect(story).toContain("He once gave a convoy the wrong day");
});
