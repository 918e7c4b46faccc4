import { expect, test } from "bun:test";
import { degrees } from "../../../src/ui/words/degrees.ts";

test("frost has a true minus sign, and nothing is minus nought", () => {
  expect([-6.2, -0.3, 1200].map(degrees)).toEqual(["−6", "0", "1,200"]);
});
