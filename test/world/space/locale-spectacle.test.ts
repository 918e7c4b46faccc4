import { expect, test } from "bun:test";
import { skyEvents } from "../../../src/world/sky/events.ts";
import {
  degreesBetween,
  longitudeOf,
  longitudesOf,
  spreadOf,
} from "../../../src/world/sky/longitudes.ts";
import { signAt } from "../../../src/world/sky/signs.ts";
import { STAR } from "../../../src/world/sky/types.ts";
import { spectacleAt } from "../../../src/world/space/locale-spectacle.ts";
import { placeIn, systemOf } from "../../../src/world/space/system.ts";

const EVENTS = [1, 2, 3, 4, 5, 6]
  .map((n) => systemOf("1312", n))
  .flatMap((system) => skyEvents(system, 0, 180).map((event) => ({ system, event })));

test("every event shows from its own place at its moment, in its sign", () => {
  for (const { system, event } of EVENTS) {
    const seen = spectacleAt(system, placeIn(system, event.seenFrom), event.day);
    expect([seen.event.id, seen.sign.name, seen.height]).toEqual([event.id, event.sign, 1]);
  }
  expect(new Set(EVENTS.map(({ event }) => event.type)).size).toBe(5);
});

test("on any day, each light stands on its true bearing", () => {
  for (const { system, event } of EVENTS) {
    const day = event.day - 0.5;
    const seen = spectacleAt(system, placeIn(system, event.seenFrom), day);
    for (const { place, offsetDeg } of seen?.lights ?? []) {
      const truth = longitudeOf(system, event.seenFrom, place?.id ?? STAR, day);
      expect(degreesBetween(truth, seen.longitudeDeg + offsetDeg)).toBeCloseTo(0);
    }
  }
});

test("a conjunction shows elsewhere only where its worlds really meet", () => {
  const elsewhere = EVENTS.filter(({ event }) => event.type === "conjunction").flatMap(
    ({ system, event }) =>
      system.places
        .filter((place) => place.id !== event.seenFrom)
        .filter((place) => spectacleAt(system, place, event.day)?.event === event)
        .map((place) => spreadOf(longitudesOf(system, place.id, event.bodies, event.day))),
  );
  expect(elsewhere.length).toBeGreaterThan(10);
  expect(Math.max(...elsewhere)).toBeLessThan(3);
});

test("a passage's border has the sign that is left on one side", () => {
  for (const { system, event } of EVENTS.filter((each) => each.event.type === "passage")) {
    const { former, longitudeDeg } = spectacleAt(
      system,
      placeIn(system, event.seenFrom),
      event.day,
    );
    expect(signAt(system, longitudeDeg + (event.isRetrograde ? 0.01 : -0.01))).toEqual(former);
  }
});
