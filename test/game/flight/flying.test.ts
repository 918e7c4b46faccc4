import { expect, test } from "bun:test";
import * as fc from "fast-check";
import * as v from "valibot";
import { angleOf, lengthOf } from "../../../src/core/vectors.ts";
import { landingRefusal, wreckAlongside } from "../../../src/game/flight/approach.ts";
import { liftOff } from "../../../src/game/flight/arrival.ts";
import { TOP_SPEED } from "../../../src/game/flight/motion.ts";
import { isSettled } from "../../../src/game/flight/play.ts";
import { flightSchema } from "../../../src/store/schema/flight.ts";
import { Unknowns } from "../../../src/store/schema/unknowns.ts";
import { Pilot } from "../../bots/pilot.ts";
import { inTheOpen, localeOfType, sortieAt } from "./fixture.ts";

test("thrust reaches top speed, the craft coasts, and the brake stops it dead", () => {
  const { craft, fly, sortie } = inTheOpen();
  fly(1.5, { thrust: 1 });
  fly(1);
  expect(craft.velocity).toEqual({ x: TOP_SPEED, y: 0 });
  expect(isSettled(sortie)).toBe(false);
  fly(0.7, { isBraking: true, thrust: 1 });
  expect(isSettled(sortie)).toBe(true);
});

test("turning alone keeps the course, and thrust soon brings it round", () => {
  const { craft, fly } = inTheOpen();
  fly(1, { thrust: 0.5 });
  fly(0.4, { turn: 1 });
  expect(craft.heading).toBeGreaterThan(1);
  expect(angleOf(craft.velocity)).toBe(0);
  fly(0.7, { thrust: 0.5 });
  expect(angleOf(craft.velocity)).toBeCloseTo(craft.heading);
  expect(lengthOf(craft.velocity)).toBeCloseTo(TOP_SPEED / 2);
});

test("the edge turns you back, and says so once", () => {
  const { craft, fly, locale } = inTheOpen();
  expect(fly(8, { thrust: 1 })).toEqual([{ type: "turnedBack" }]);
  expect(lengthOf(craft)).toBeLessThan(locale.radius);
  expect(craft.velocity.x).toBeLessThan(0);
});

test("no flying leaves the map, passes top speed, or makes a flight that can't be saved", () => {
  const controls = fc.record({
    thrust: fc.constantFrom(0, 0.3, 1, 1),
    turn: fc.constantFrom(-1, -0.7, 0, 0, 0.7, 1),
    isBraking: fc.constantFrom(false, false, false, true),
    isFiring: fc.boolean(),
  });
  const property = fc.property(fc.array(fc.tuple(fc.nat(6), controls)), (legs) => {
    const { craft, flight, fly, locale } = inTheOpen({ x: 20, y: 0, size: "large" });
    for (const leg of legs) {
      fly(...leg);
      expect(lengthOf(craft)).toBeLessThan(locale.radius + 31);
      expect(lengthOf(craft.velocity)).toBeLessThan(TOP_SPEED + 0.001);
    }
    const saved = JSON.parse(JSON.stringify(flight));
    expect(v.parse(flightSchema(new Unknowns()), saved)).toEqual(saved);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each(["planet", "moon", "station"])(
  "a %s is seconds away, and takes you only when slow",
  (type) => {
    const locale = localeOfType(type);
    const sortie = sortieAt(locale);
    const pilot = new Pilot(sortie, locale);
    expect(landingRefusal(sortie.flight, locale)).toBe("tooFar");
    pilot.flyTo({ x: 0, y: 0 }, locale.portRadius);
    expect(pilot.seconds).toBeLessThan(5);
    expect(landingRefusal(sortie.flight, locale)).toBeUndefined();
    sortie.flight.craft.velocity.x = 20;
    expect(landingRefusal(sortie.flight, locale)).toBe("tooFast");
    liftOff(sortie.flight, locale);
    expect(landingRefusal(sortie.flight, locale)).toBe("tooFar");
    expect(isSettled(sortie)).toBe(true);
  },
);

test("the belt has no ground, and a wreck is alongside once you fly to it", () => {
  const beacon = { id: "a", firstDay: 0 };
  const locale = localeOfType("belt", [beacon]);
  const sortie = sortieAt(locale);
  expect(landingRefusal(sortie.flight, locale)).toBe("noGround");
  expect(wreckAlongside(sortie.flight, locale)).toBeUndefined();
  new Pilot(sortie, locale).flyTo(locale.wrecks[0], 15);
  expect(wreckAlongside(sortie.flight, locale)).toBe(beacon);
});
