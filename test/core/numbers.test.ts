import { expect, test } from "bun:test";
import { leastBy, mostBy } from "../../src/core/numbers.ts";

const lengthOf = (word) => word.length;

test("the first of the lowest or highest scorers is chosen", () => {
  const words = ["three", "one", "two", "seven"];
  expect(leastBy(words, lengthOf)).toBe("one");
  expect(mostBy(words, lengthOf)).toBe("three");
  expect(leastBy(words, () => Infinity)).toBe("three");
});

test("there is no choosing among nothing", () => {
  expect(() => leastBy([], lengthOf)).toThrow("nothing to choose from");
});
