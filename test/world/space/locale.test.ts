import { expect, test } from "bun:test";
import { ALL_ORES, ORES } from "../../../src/content/ores.ts";
import { distanceBetween } from "../../../src/core/geometry.ts";
import { sumOf } from "../../../src/core/numbers.ts";
import { dot, lengthOf } from "../../../src/core/vectors.ts";
import { localeOf } from "../../../src/world/space/locale.ts";
import { ROCK_RADIUS } from "../../../src/world/space/locale-rocks.ts";
import { positionOf } from "../../../src/world/space/positions.ts";
import { localeOfType, placesWhere } from "../../game/flight/fixture.ts";

const DAY = 214;
const LOCALES = placesWhere(() => true).map(({ system, place }) =>
  localeOf(system, place, DAY, []),
);
const BELTS = LOCALES.filter(({ place }) => place.type === "belt");

test("every place is lit from where its star is, with y down", () => {
  for (const { system, place, sky } of LOCALES) {
    const { x, y } = positionOf(system, place, DAY);
    expect(dot(sky.sunward, { x: -x, y }) / lengthOf({ x, y })).toBeCloseTo(1);
  }
});

test("a moon's planet looms in its sky, and sees it in the opposite direction", () => {
  const moons = LOCALES.filter(({ place }) => place.type === "moon");
  expect(moons.length).toBeGreaterThan(50);
  for (const { system, place, sky } of moons) {
    const [planet] = sky.neighbours;
    expect(planet.place.id).toBe(place.parent);
    const seen = localeOf(system, planet.place, DAY, []).sky.neighbours;
    const moon = seen.find((other) => other.place.id === place.id);
    if (moon) expect(dot(moon.direction, planet.direction)).toBeCloseTo(-1);
  }
});

test("rocks lie inside the map, clear of the port, the way in and each other", () => {
  const misplaced = LOCALES.flatMap(({ lodes, radius, portRadius, entry }) =>
    lodes.filter((lode) => {
      const size = ROCK_RADIUS[lode.size];
      const touches = (other) =>
        other !== lode && distanceBetween(lode, other) < size + ROCK_RADIUS[other.size];
      const isInBounds =
        lengthOf(lode) < radius && (portRadius === 0 || lengthOf(lode) > portRadius + size);
      return !isInBounds || distanceBetween(lode, entry) < size + 8 || lodes.some(touches);
    }),
  );
  expect(misplaced).toEqual([]);
});

test("belts are thick with rocks, and most other places have a few", () => {
  expect(Math.min(...BELTS.map(({ lodes }) => lodes.length))).toBeGreaterThan(50);
  expect(LOCALES.filter(({ lodes }) => lodes.length > 0).length / LOCALES.length).toBeWithin(
    0.8,
    1,
  );
});

test("every ore is found, on its own side of the frost line, and richer in rubble fields", () => {
  const found = new Set(LOCALES.flatMap(({ lodes }) => lodes.map(({ ore }) => ore)));
  expect(found.size).toBe(ALL_ORES.length);
  for (const { system, place, lodes } of LOCALES.filter((each) => each.place.parent === null)) {
    const wrong = place.orbit.semiMajorAxisAu > system.frostLineAu ? "warm" : "cold";
    expect(lodes.map(({ ore }) => ORES[ore].zone)).not.toContain(wrong);
  }
  const meanValue = (isRubble) => {
    const belts = BELTS.filter(({ system }) => (system.kind === "rubble-field") === isRubble);
    const lodes = belts.flatMap((belt) => belt.lodes);
    return sumOf(lodes, ({ ore }) => ORES[ore].value) / lodes.length;
  };
  expect(meanValue(true)).toBeGreaterThan(1.5 * meanValue(false));
});

test("rocks and wrecks keep their places from day to day, and wrecks never touch", () => {
  const beacons = [..."abcdefgh"].map((id, firstDay) => ({ id, firstDay }));
  const today = localeOfType("planet", beacons);
  const later = localeOf(today.system, today.place, 99, beacons.toReversed());
  expect(later.lodes).toEqual(today.lodes);
  expect(later.wrecks).toEqual(today.wrecks);
  for (const [index, wreck] of today.wrecks.entries()) {
    for (const other of today.wrecks.slice(0, index))
      expect(distanceBetween(wreck, other)).toBeGreaterThan(30);
  }
});
