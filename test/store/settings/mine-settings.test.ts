import { expect, test } from "bun:test";
import { readConfig } from "../../../src/store/settings/reading.ts";

test.each([
  ['mine-size = "9x9"', "mine-size won't do: a mine can't be 9x9"],
  ['mine-size = "big"', "is not a size"],
  ['mine-name = " "', "mine-name won't do"],
  ['hero-name = ""', "hero-name won't do: the name is empty"],
])("%s is a fault with a line, and counts for nothing", (entry, reason) => {
  const { values, faults } = readConfig(`mouse = false\n\n${entry}\n`);
  expect(values).toEqual({ mouse: false });
  expect(faults).toMatchObject([{ line: 3, message: expect.stringContaining(reason) }]);
});
