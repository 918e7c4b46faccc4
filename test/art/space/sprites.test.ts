import { describe, expect, test } from "bun:test";
import { bakingHulk } from "../../../src/art/space/hulk.ts";
import { bakingStation } from "../../../src/art/space/station.ts";
import { bakeSun } from "../../../src/art/space/sun.ts";
import { HULLS } from "../../../src/content/hulls.ts";
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { blueOf, greenOf, redOf } from "../../../src/core/colour.ts";
import { finished } from "../../../src/core/gradual.ts";
import { beaconsOn } from "../../../src/world/space/beacons.ts";
import { dotsOf, meanOf, placesWhere, SEED, SUNWARDS, SYSTEMS } from "./samples.ts";

const [EAST, WEST] = SUNWARDS;

describe("a station", () => {
  const [{ system, place }] = placesWhere(({ type }) => type === "station");
  const builds = [...ALL_PEOPLES.map((people) => [people, "settled"]), ["drift", "rubble-field"]];
  const bake = (people, kind, sunward = EAST, population = 5000) =>
    finished(bakingStation({ ...system, kind }, { ...place, people, population }, sunward));

  test.each(builds)("of %s in a %s system is steady, sunlit and has a dock", (people, kind) => {
    const pixels = bake(people, kind);
    const dots = dotsOf(pixels);
    expect(dotsOf(bake(people, kind))).toEqual(dots);
    expect(pixels.width).toBeWithin(30, 52);
    expect(pixels.height).toBeWithin(30, 52);
    const eastSide = (all) => all.filter(({ x }) => x > 0);
    expect(meanOf(eastSide(dots))).toBeGreaterThan(
      meanOf(eastSide(dotsOf(bake(people, kind, WEST)))),
    );
    const isGreen = ({ colour }) => greenOf(colour) > 220 && redOf(colour) < 110;
    expect(dots.filter(isGreen).length).toBeGreaterThanOrEqual(6);
  });

  test.each(builds)("of %s in a %s system grows with its crew", (people, kind) => {
    const area = (population) => dotsOf(bake(people, kind, EAST, population)).length;
    expect(area(50_000)).toBeGreaterThan(area(20));
  });

  test("has a different outline for each builder", () => {
    const outlines = builds.map(([people, kind]) =>
      dotsOf(bake(people, kind))
        .map(({ x, y }) => `${x},${y}`)
        .join(),
    );
    expect(new Set(outlines).size).toBe(builds.length);
  });
});

test.each(Object.keys(HULLS))("a %s's hulk is steady, small and lit by the sun", (hull) => {
  const beacon = SYSTEMS.flatMap((system) => beaconsOn(system, 5)).find(
    (each) => each.hull === hull,
  );
  const bake = (sunward) => dotsOf(finished(bakingHulk(SEED, beacon, sunward)));
  const dots = bake(EAST);
  expect(bake(EAST)).toEqual(dots);
  expect(bake(WEST)).not.toEqual(dots);
  expect(dots.length).toBeWithin(120, 500);
  expect(Math.max(...dots.map(({ x, y }) => Math.hypot(x, y)))).toBeWithin(10, 22);
});

test("a cool sun is redder than a hot one, and each has a corona", () => {
  const stars = SYSTEMS.map(({ star }) => star).sort((a, b) => a.temperatureK - b.temperatureK);
  const [cool, hot] = [stars[0], stars.at(-1)].map((star) =>
    dotsOf(bakeSun(star, 5)).filter(({ x, y }) => Math.hypot(x, y) > 6),
  );
  const redness = (dots) => meanOf(dots, redOf) - meanOf(dots, blueOf);
  expect(Math.min(cool.length, hot.length)).toBeGreaterThan(100);
  expect(redness(cool)).toBeGreaterThan(redness(hot) + 15);
});
