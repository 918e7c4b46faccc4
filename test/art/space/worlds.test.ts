import { describe, expect, test } from "bun:test";
import { bakeWorld } from "../../../src/art/space/worlds.ts";
import { TERRAINS } from "../../../src/content/terrains.ts";
import { blueOf, brightness, greenOf, redOf } from "../../../src/core/colour.ts";
import { dotsOf, meanOf, placesWhere, SUNWARDS } from "./samples.ts";

const RADIUS = 12;
const CHANNELS = [redOf, greenOf, blueOf];

function bake({ system, place }, view = {}, world = {}) {
  const changed = { ...place, world: { ...place.world, hasRings: false, ...world } };
  return dotsOf(
    bakeWorld(system, changed, { radius: RADIUS, sunward: SUNWARDS[0], day: 3, ...view }),
  );
}

const worldsOf = (terrain) => placesWhere(({ world }) => world?.terrain === terrain);
const within = (dots, radius) => dots.filter(({ x, y }) => Math.hypot(x, y) < radius);
const night = (dots) => within(dots, RADIUS - 1).filter(({ x }) => x < -RADIUS * 0.6);

describe.each(Object.keys(TERRAINS))("%s", (terrain) => {
  const [sample, other] = worldsOf(terrain);

  test("is the same each time, and unlike the next of its kind", () => {
    expect(bake(sample)).toEqual(bake(sample));
    expect(bake(other)).not.toEqual(bake(sample));
  });

  test("is a solid disc in coarse colours, with only air outside it", () => {
    const dots = bake(sample);
    expect(within(dots, RADIUS).length).toBe(448);
    expect(within(dots, RADIUS * 1.25).length).toBe(dots.length);
    expect(dots.filter(({ colour }) => colour & 0x030303)).toEqual([]);
  });

  test.each(SUNWARDS)("is brighter toward a sun at %o", (sunward) => {
    const dots = within(bake(sample, { sunward }), RADIUS);
    const side = (sign) => dots.filter(({ x, y }) => sign * (x * sunward.x + y * sunward.y) > 4);
    expect(meanOf(side(1))).toBeGreaterThan(meanOf(side(-1)));
  });

  test("keeps its colour from radius 3 to 40", () => {
    const [small, large] = [3, 40].map((radius) => within(bake(sample, { radius }), radius));
    for (const channel of CHANNELS) {
      expect(Math.abs(meanOf(small, channel) - meanOf(large, channel))).toBeLessThan(16);
    }
  });

  test("has rings when its place does", () => {
    const dots = bake(sample, {}, { hasRings: true });
    expect(dots.length - within(dots, RADIUS * 1.25).length).toBeGreaterThan(60);
    expect(within(dots, RADIUS * 2).length).toBe(dots.length);
  });
});

test("each terrain has the colour that one would expect of it", () => {
  const [jungle, desert, ocean, ice, barren] = ["jungle", "desert", "ocean", "ice", "barren"].map(
    (terrain) =>
      worldsOf(terrain)
        .slice(0, 6)
        .flatMap((sample) => within(bake(sample), RADIUS).filter(({ x }) => x > 0)),
  );
  expect(meanOf(jungle, greenOf)).toBeGreaterThan(meanOf(jungle, redOf) + 15);
  expect(meanOf(desert, redOf)).toBeGreaterThan(meanOf(desert, blueOf) + 40);
  expect(meanOf(ocean, blueOf)).toBeGreaterThan(meanOf(ocean, redOf) + 15);
  expect(meanOf(ice)).toBeGreaterThan(meanOf(barren));
});

test("lava and cities show at night, and empty ground doesn't", () => {
  const lightsOn = (samples) =>
    samples
      .flatMap((sample) => night(bake(sample)))
      .filter(({ colour }) => brightness(colour) > 70);
  const peopled = (population) =>
    worldsOf("desert")
      .slice(0, 4)
      .map(({ system, place }) => ({ system, place: { ...place, population } }));
  expect(lightsOn(worldsOf("forge").slice(0, 4)).length).toBeGreaterThan(5);
  expect(lightsOn(peopled(0))).toEqual([]);
  expect(lightsOn(peopled(1e9)).length).toBeGreaterThan(lightsOn(peopled(1e3)).length);
});

test("a world turns, and comes round again in its own day", () => {
  const [{ system, place }] = worldsOf("ocean");
  const sample = { system, place: { ...place, survey: { ...place.survey, dayHours: 48 } } };
  expect(bake(sample, { day: 1 })).not.toEqual(bake(sample, { day: 0 }));
  expect(bake(sample, { day: 1_000_000 })).toEqual(bake(sample, { day: 0 }));
});

test("a place that isn't a world is refused by name", () => {
  const [{ system, place }] = placesWhere(({ type }) => type === "belt");
  const view = { radius: RADIUS, sunward: SUNWARDS[0], day: 0 };
  expect(() => bakeWorld(system, place, view)).toThrow(place.name);
});
