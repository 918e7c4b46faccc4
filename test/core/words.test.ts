import { expect, test } from "bun:test";
import { counted, kilograms, listed, percent, withArticle } from "../../src/core/words.ts";

test.each(["a cleaver", "an arc-wand", "an urn", "a unit", "a used cell", "an hour", "an Ember"])(
  "%s",
  (phrase) => {
    expect(withArticle(phrase.replace(/^an? /, ""))).toBe(phrase);
  },
);

test.each([
  [1, "day", "1 day"],
  [0, "day", "0 days"],
  [2, "medpatch", "2 medpatches"],
  [2, "sentry", "2 sentries"],
  [2, "feast loaf", "2 feast loaves"],
  [2, "rigging knife", "2 rigging knives"],
  [2, "roof", "2 roofs"],
  [2, "coil of copper wire", "2 coils of copper wire"],
  [1234567, "credit", "1,234,567 credits"],
])("%d of %s is %s", (count, noun, phrase) => {
  expect(counted(count, noun)).toBe(phrase);
});

test("lists", () => {
  const lists = [[], ["a"], ["a", "b"], ["a", "b", "c"]];
  expect(lists.map((items) => listed(items))).toEqual(["", "a", "a and b", "a, b and c"]);
  expect(listed(["a", "b"], "or")).toBe("a or b");
});

test("weights are shown to a tenth of a kilo", () => {
  expect([0, 150, 1449, 12000].map(kilograms)).toEqual(["0.0 kg", "0.2 kg", "1.4 kg", "12.0 kg"]);
});

test("only a certainty is 0% or 100%", () => {
  expect([0, 0.001, 0.724, 0.999, 1].map(percent)).toEqual(["0%", "1%", "72%", "99%", "100%"]);
});
