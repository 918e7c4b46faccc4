import { expect, test } from "bun:test";
import { systemOf } from "../../../src/world/space/system.ts";
import { weatherOf } from "../../../src/world/town/weather.ts";

const system = systemOf("11", 1);
const home = system.places.find(({ city }) => city);
const MILD = { frost: 0, isFrozen: false, drought: 0, isDry: false };

function weatherAt(temperatureC, world = {}) {
  const place = {
    ...home,
    survey: { ...home.survey, temperatureC, swingC: 0 },
    world: { ...home.world, terrain: "ocean", pressureBar: 1, ...world },
  };
  return weatherOf(system, place, 0);
}

test.each([
  [-20, { frost: 1, isFrozen: true }],
  [-4, { frost: 0.5 }],
  [4, {}],
  [30, {}],
  [38, { drought: 0.5 }],
  [46, { drought: 1, isDry: true }],
])("at %d°C", (temperatureC, shown) => {
  expect(weatherAt(temperatureC)).toEqual({ temperatureC, ...MILD, ...shown });
});

test("a world without air or without water shows no weather", () => {
  expect(weatherAt(-150, { terrain: "ice", pressureBar: 0 })).toMatchObject(MILD);
  expect(weatherAt(-20, { terrain: "barren" })).toMatchObject(MILD);
  expect(weatherAt(60, { terrain: "forge" })).toMatchObject(MILD);
});
