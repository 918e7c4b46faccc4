import { expect, test } from "bun:test";
import { distanceBetween } from "../../../src/core/geometry.ts";
import { parentOf, positionOf } from "../../../src/world/space/positions.ts";
import { placeIn } from "../../../src/world/space/system.ts";
import { daysToCross, tripDays } from "../../../src/world/space/trips.ts";
import { shareOf } from "../../tallies.ts";
import { expectAll, isNear, isWithin, PLACES, SYSTEMS } from "./universes.ts";

const DAY = 40;
const SOME = PLACES.slice(0, 6000);
const FROM_CAPITALS = SOME.flatMap((place) => {
  const from = placeIn(place.system, place.system.capital);
  const isFar = place.type === "planet" && from && (from.parent ?? from.id) !== place.id;
  return isFar ? { ...place, from, days: tripDays(place.system, from, place, DAY) } : [];
});

test("a moon is hours from its planet", () => {
  expectAll(
    SOME.filter(({ parent }) => parent),
    (moon) => isWithin(tripDays(moon.system, parentOf(moon.system, moon), moon, DAY), 0.08, 1),
  );
});

test("most planets are two to five days from the capital", () => {
  expect(shareOf(FROM_CAPITALS, ({ days }) => isWithin(days, 2, 5))).toBeGreaterThan(0.75);
});

test("the edge of the widest systems is about ten days out", () => {
  const trips = SYSTEMS.slice(0, 2000).map((system) =>
    tripDays(system, system.places[0], placeIn(system, system.edge), DAY),
  );
  expect(Math.max(...trips)).toBeWithin(9, 11);
});

test("a trip is as long as the way to where the place will be", () => {
  expectAll(FROM_CAPITALS, (to) => {
    const { system, from, days } = to;
    const way = distanceBetween(positionOf(system, from, DAY), positionOf(system, to, DAY + days));
    return isNear(daysToCross(way), days, 1e-4);
  });
});

test("going nowhere takes no time", () => {
  const [system] = SYSTEMS;
  expect(tripDays(system, system.places[0], system.places[0], DAY)).toBe(0);
});
