import { expect, test } from "bun:test";
import { ALL_CLIMATES, CLIMATES } from "../../../src/content/climates.ts";
import { parentOf } from "../../../src/world/space/positions.ts";
import { temperatureOn } from "../../../src/world/space/temperature.ts";
import { expectAll, isNear, isWithin, meanOf, PLACES } from "./universes.ts";

const WORLDS = PLACES.filter(({ world }) => world);
const yearOf = (place) => (parentOf(place.system, place) ?? place).orbit;

function blackBodyC(place) {
  const { albedo } = CLIMATES[place.world.climate];
  const light =
    (place.system.star.luminositySolar * (1 - albedo)) / yearOf(place).semiMajorAxisAu ** 2;
  return 278.3 * light ** 0.25 - 273.15;
}

test("every climate turns up", () => {
  const found = new Set(WORLDS.map(({ world }) => world.climate));
  expect([...found].sort()).toEqual(ALL_CLIMATES.toSorted());
});

test("an airless world is a black body under a black sky, and air only warms", () => {
  expectAll(WORLDS, (place) => {
    const { temperatureC, air, sky } = place.survey;
    const warming = temperatureC - blackBodyC(place);
    if (place.world.pressureBar > 0) return warming > 0 && air !== "none" && !/black/.test(sky);
    return Math.abs(warming) < 1e-9 && air === "none" && sky.startsWith("black");
  });
});

test.each([
  ["ocean", 0, 100],
  ["jungle", 15, 40],
  ["desert", 10, 160],
  ["ice", -273, -5],
  ["forge", 40, 1500],
])("%s worlds are between %d and %d °C", (terrain, min, max) => {
  const worlds = WORLDS.filter(({ world }) => world.terrain === terrain);
  expectAll(worlds, ({ survey }) => isWithin(survey.temperatureC, min, max));
});

test("gravity follows from mass and size, and only a heavy world keeps air fit to breathe", () => {
  expectAll(WORLDS, ({ world, survey }) =>
    isNear(survey.gravityG, world.massEarth / (world.radiusKm / 6371) ** 2),
  );
  expectAll(WORLDS, ({ survey }) => !/breathable/.test(survey.air) || survey.gravityG > 0.35);
});

test("moons and close planets are locked, and turn once an orbit", () => {
  expectAll(WORLDS, ({ type, orbit, world, system }) => {
    const isClose = orbit.semiMajorAxisAu < 0.4 * Math.cbrt(system.star.massSolar);
    return world.isLocked === (type === "moon" || isClose);
  });
  expectAll(WORLDS, ({ world, orbit, survey }) =>
    world.isLocked ? survey.dayHours === orbit.periodDays * 24 : isWithin(survey.dayHours, 9, 44),
  );
});

test("a year of days averages the survey's temperature and spans its swing", () => {
  const samples = 72;
  expectAll(WORLDS.slice(0, 1500), (place) => {
    const year = Array.from({ length: samples }, (_, at) =>
      temperatureOn(place.system, place, (yearOf(place).periodDays * at) / samples),
    );
    const { temperatureC, swingC } = place.survey;
    const span = Math.max(...year) - Math.min(...year);
    return Math.abs(meanOf(year) - temperatureC) < 1e-6 && isNear(span, swingC, 0.002);
  });
});

test("with no tilt, a world is warmest when nearest its star", () => {
  const upright = WORLDS.filter(({ world }) => world.tiltDeg === 0);
  expectAll(upright, (place) => {
    const { periodDays, meanAnomalyDeg } = yearOf(place);
    const warmest = temperatureOn(place.system, place, periodDays * (1 - meanAnomalyDeg / 360));
    return Math.abs(warmest - place.survey.temperatureC - place.survey.swingC / 2) < 1e-6;
  });
});

test("a station has no weather, and a belt no ground", () => {
  const ofType = (type) => PLACES.filter((place) => place.type === type);
  expectAll(ofType("station"), (place) => temperatureOn(place.system, place, 5) === null);
  expectAll(ofType("belt"), ({ survey }) => survey.gravityG === null && survey.temperatureC < -90);
});
