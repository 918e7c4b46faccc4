import { expect, test } from "bun:test";
import { STEPS } from "../../../src/game/guide/progress.ts";
import { situationOf } from "../../../src/game/guide/situation.ts";
import { HINTS } from "../../../src/ui/guide/hints/hints.ts";
import { ashore, keeping } from "../../game/town/visits.ts";
import { docked, flying } from "../../game/voyage/voyages.ts";

const matters = (name, voyage) => HINTS[name].matters(situationOf(voyage));

test.each([
  ["almanac", flying],
  ["festival", flying],
  ["ruins", flying],
  ["dockBoard", docked],
  ["cityBoard", ashore],
  ["greatOrrery", ashore],
])("%s waits until after the first sale", (name, make) => {
  const voyage = { ...make(), day: 30 };
  expect(matters(name, voyage)).toBe(false);
  voyage.progress.steps = [...STEPS];
  expect(matters(name, voyage)).toBe(true);
});

test("traders are pointed out only while they are in town", () => {
  expect(matters("traders", ashore())).toBe(false);
  expect(matters("traders", keeping("festival"))).toBe(true);
});
