import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { polar } from "../../../src/core/vectors.ts";
import { landingRefusal, wreckAlongside } from "../../../src/game/flight/approach.ts";
import { autopilot, destinationsFrom } from "../../../src/game/flight/autopilot.ts";
import { rockInSights } from "../../../src/game/flight/laser.ts";
import { TOP_SPEED } from "../../../src/game/flight/motion.ts";
import { playFlight } from "../../../src/game/flight/play.ts";
import { isAtRest, TICK_SECONDS } from "../../../src/game/flight/state.ts";
import { inTheOpen, localeOfType, sortieAt } from "./fixture.ts";

/** Crossing the widest map at top speed takes nine. */
const MOST_SECONDS = 12;
const BEACONS = ["a", "b", "c", "d"].map((id) => ({ id, firstDay: 0 }));

function flyTo(sortie, locale, destination) {
  for (let seconds = 0; seconds < MOST_SECONDS; seconds += TICK_SECONDS) {
    const controls = autopilot(sortie.flight.craft, destination);
    if (!controls) return;
    playFlight(sortie, locale, controls);
  }
  throw new Error("The autopilot did not arrive in time");
}

function canWorkAt({ type, at }, flight, locale) {
  if (type === "port") return landingRefusal(flight, locale) === undefined;
  if (type === "wreck") return wreckAlongside(flight, locale) === at.beacon;
  return rockInSights({ ...flight, rocks: [at] }) === at;
}

const share = fc.nat(1000).map((n) => n / 1000);
const angle = share.map((n) => (2 * n - 1) * Math.PI);
const start = fc.record({ out: share, round: angle, heading: angle, pace: share, course: angle });

test.each([
  ["port", "planet"],
  ["port", "moon"],
  ["port", "station"],
  ["wreck", "planet"],
  ["wreck", "belt"],
  ["rock", "belt"],
])("from any start it soon stops ready for work at a %s, at a %s", (type, placeType) => {
  const locale = localeOfType(placeType, BEACONS);
  const property = fc.property(start, fc.nat(), ({ out, round, heading, pace, course }, pick) => {
    const sortie = sortieAt(locale);
    const { flight } = sortie;
    const velocity = polar(course, pace * TOP_SPEED);
    flight.craft = { ...polar(round, out * (locale.radius + 30)), heading, velocity };
    const offered = destinationsFrom(flight, locale).filter((each) => each.type === type);
    const destination = offered[pick % offered.length];
    flyTo(sortie, locale, destination);
    expect(isAtRest(flight.craft)).toBe(true);
    expect(canWorkAt(destination, flight, locale)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  ["is right under the craft", { x: 0, y: 0 }, { x: 0, y: 0 }],
  ["is drifting past", { x: 10, y: 0 }, { x: 0, y: 7 }],
])("it faces a rock that %s", (_, at, velocity) => {
  const { sortie, flight, locale, fly } = inTheOpen(at);
  flight.rocks[0].velocity = velocity;
  flyTo(sortie, locale, destinationsFrom(flight, locale)[0]);
  fly(2);
  expect(rockInSights(flight)).toBe(flight.rocks[0]);
});

test("it offers the port, each wreck and the nearest rock, where there are any", () => {
  const station = localeOfType("station", BEACONS);
  const flight = { ...sortieAt(station).flight, rocks: [] };
  const types = destinationsFrom(flight, station).map(({ type }) => type);
  expect(types).toEqual(["port", "wreck", "wreck", "wreck", "wreck"]);

  const belt = inTheOpen({ x: 90, y: 0 }, { x: 0, y: -50 });
  expect(destinationsFrom(belt.flight, belt.locale)).toMatchObject([{ at: { y: -50 } }]);
  expect(destinationsFrom(flight, belt.locale)).toEqual([]);
});
