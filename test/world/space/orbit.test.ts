import { expect, test } from "bun:test";
import { distanceBetween } from "../../../src/core/geometry.ts";
import { eccentricAnomaly, offsetOn, periodDays } from "../../../src/world/space/orbit.ts";
import {
  blackBodyK,
  canHoldAir,
  frostLineAu,
  greenhouse,
  hillRadius,
  KM_PER_AU,
  rocheLimitKm,
  sunlightAt,
} from "../../../src/world/space/physics.ts";

const DEGREE = Math.PI / 180;
const EARTH = { massEarth: 1, radiusKm: 6371 };
const MOON = { massEarth: 0.0123, radiusKm: 1737 };
const au = (millionKm) => (millionKm * 1e6) / KM_PER_AU;
const errorOf = (value, published) => Math.abs(value / published - 1);

test.each([
  ["Meeus, example 30.b", 0.1, 5 * DEGREE, 5.554589254 * DEGREE],
  ["Meeus, p. 205", 0.99, 0.2, 1.066997365282],
  ["Vallado, example 2-1", 0.4, 235.4 * DEGREE, 220.512074767522 * DEGREE],
])("Kepler's equation comes out as in %s", (_, eccentricity, mean, eccentric) => {
  expect(eccentricAnomaly(mean, eccentricity)).toBeCloseTo(eccentric, 10);
});

test("Kepler's equation is solved all the way round, however eccentric the orbit", () => {
  for (const eccentricity of [0, 0.3, 0.9, 0.999]) {
    for (let degrees = 0; degrees < 360; degrees += 3) {
      const anomaly = eccentricAnomaly(degrees * DEGREE, eccentricity);
      expect(anomaly - eccentricity * Math.sin(anomaly)).toBeCloseTo(degrees * DEGREE, 11);
    }
  }
});

test.each([
  ["the Earth", 149.598, 365.256, 1, 1.49],
  ["Mars", 227.956, 686.98, 0.1074, 1.07],
  ["Jupiter", 778.3, 4332.589, 317.8, 52.8],
])("%s has its published year and Hill radius", (_, axis, days, massEarth, hill) => {
  expect(errorOf(periodDays(au(axis), 1), days)).toBeLessThan(0.0005);
  expect(errorOf(hillRadius(axis, massEarth, 1), hill)).toBeLessThan(0.02);
});

test.each([
  ["the Earth", 149.598, 0.294, 254],
  ["Mars", 227.956, 0.25, 209.8],
])("%s has its published black-body temperature", (_, axis, albedo, kelvin) => {
  expect(Math.abs(blackBodyK(sunlightAt(1, au(axis)), albedo) - kelvin)).toBeLessThan(1.5);
});

test("the Earth's air warms it to 288 K, and the Moon can keep none", () => {
  expect(254 * greenhouse(0.87)).toBeCloseTo(288, 0);
  expect([canHoldAir(EARTH, 1), canHoldAir(MOON, 1)]).toEqual([true, false]);
  expect(errorOf(rocheLimitKm(EARTH, MOON), 18_400)).toBeLessThan(0.01);
});

test("the frost line goes as the root of the star's light", () => {
  expect([frostLineAu(1), frostLineAu(4)]).toEqual([2.7, 5.4]);
});

const COMET = {
  semiMajorAxisAu: 2,
  eccentricity: 0.5,
  periodDays: 1000,
  periapsisDeg: 90,
  meanAnomalyDeg: 0,
};

test("a body starts at periapsis, goes anticlockwise, and is quickest near the star", () => {
  const at = (day) => offsetOn(COMET, day);
  expect(distanceBetween(at(0), { x: 0, y: 1 })).toBeCloseTo(0, 12);
  expect(distanceBetween(at(500), { x: 0, y: -3 })).toBeCloseTo(0, 12);
  expect(at(1).x).toBeLessThan(0);
  const speed = (day) => distanceBetween(at(day - 0.01), at(day + 0.01));
  expect(speed(0) / speed(500)).toBeCloseTo(3, 5);
});

test("a thousand orbits on, it is exactly where it was", () => {
  expect(offsetOn(COMET, 1_000_123)).toEqual(offsetOn(COMET, 123));
});
