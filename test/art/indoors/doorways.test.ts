import { expect, test } from "bun:test";
import { paintInteriorPlan } from "../../../src/art/indoors/plan.ts";
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { cellsOf } from "../../../src/core/geometry.ts";
import { visitOf } from "../../../src/game/town/visit.ts";
import { indoorKindAt, interiorOf } from "../../../src/world/town/interior.ts";
import { ashore } from "../../game/town/visits.ts";

const brightest = (colour) => Math.max(colour >> 16, (colour >> 8) & 0xff, colour & 0xff);

test.each(ALL_PEOPLES)("every doorway of the %s palace is pale enough to find", (people) => {
  const { town } = visitOf(ashore("5", people));
  const interior = interiorOf(
    town,
    town.buildings.find(({ kind }) => kind === "palace"),
  );
  const plan = paintInteriorPlan(interior);
  const sills = cellsOf({ x: 0, y: 0, ...interior.map })
    .filter(({ x, y }) => indoorKindAt(interior, x, y) === "doorway")
    .map(({ x, y }) => brightest(plan.backgroundAt(x, y)));
  expect(sills.length).toBeGreaterThan(4);
  expect(Math.min(...sills)).toBeGreaterThan(140);
});
