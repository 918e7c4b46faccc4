import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { distanceBetween } from "../../../src/core/geometry.ts";
import { lengthOf, polar } from "../../../src/core/vectors.ts";
import { landingRefusal, wreckAlongside } from "../../../src/game/flight/approach.ts";
import {
  autopilot,
  destinationsFrom,
  onwardFrom,
  openSpaceAt,
} from "../../../src/game/flight/autopilot.ts";
import { HANDS_OFF } from "../../../src/game/flight/controls.ts";
import { rockInSights } from "../../../src/game/flight/laser.ts";
import { TOP_SPEED } from "../../../src/game/flight/motion.ts";
import { playFlight } from "../../../src/game/flight/play.ts";
import { isAtRest, TICK_SECONDS } from "../../../src/game/flight/state.ts";
import { holdTons } from "../../../src/game/voyage/ship.ts";
import { localeOf } from "../../../src/world/space/locale.ts";
import { inTheOpen, localeOfType, placesWhere, sortieAt } from "./fixture.ts";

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

test("at every place in a system, with every berth taken, it reaches each wreck and the port in turn", () => {
  const beacons = Array.from({ length: 14 }, (_, id) => ({ id: String(id), firstDay: 0 }));
  for (const { system, place } of placesWhere((_, { n }) => n <= 2)) {
    const locale = localeOf(system, place, 0, beacons);
    const sortie = sortieAt(locale);
    sortie.flight.rocks = [];
    for (const destination of destinationsFrom(sortie.flight, locale).toReversed()) {
      flyTo(sortie, locale, destination);
      expect(canWorkAt(destination, sortie.flight, locale)).toBe(true);
    }
  }
});

test("it stops at any point, or at the edge of the map on the way to one beyond it", () => {
  const locale = localeOfType("station");
  const property = fc.property(start, share, angle, (from, out, round) => {
    const sortie = sortieAt(locale);
    const velocity = polar(from.course, from.pace * TOP_SPEED);
    const at = polar(from.round, from.out * (locale.radius + 30));
    sortie.flight.craft = { ...at, heading: from.heading, velocity };
    const distance = out * 1.5 * locale.radius;
    flyTo(sortie, locale, openSpaceAt(polar(round, distance), locale));
    const wanted = polar(round, Math.min(distance, locale.radius));
    expect(distanceBetween(sortie.flight.craft, wanted)).toBeLessThanOrEqual(4);
    expect(lengthOf(sortie.flight.craft.velocity)).toBe(0);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

function gather(sortie, locale) {
  let destination = destinationsFrom(sortie.flight, locale).find(({ type }) => type === "ore");
  for (let legs = 0; destination; legs++) {
    if (legs > 500) throw new Error("The ore was never all gathered");
    flyTo(sortie, locale, destination);
    playFlight(sortie, locale, HANDS_OFF);
    destination = onwardFrom(destination, sortie, locale);
  }
}

test("it gathers all the loose ore, even what has drifted off the edge of the map", () => {
  const property = fc.property(fc.array(start, { minLength: 1, maxLength: 4 }), (spills) => {
    const { sortie, flight, locale, ship } = inTheOpen();
    flight.nuggets = spills.map(({ out, round, pace, course }) => ({
      ...polar(round, Math.sqrt(out) * (locale.radius + 12)),
      velocity: polar(course, pace * 11),
      ore: "iron",
    }));
    gather(sortie, locale);
    expect(ship.ore.iron).toBe(spills.length);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("it stops gathering when the hold is full", () => {
  const { sortie, flight, locale, ship } = inTheOpen();
  ship.ore.iron = holdTons(ship) - 1;
  flight.nuggets = [50, 100].map((x) => ({ x, y: 0, velocity: { x: 0, y: 0 }, ore: "iron" }));
  gather(sortie, locale);
  expect(flight.nuggets).toMatchObject([{ x: 100 }]);
});
