import { expect, test } from "bun:test";
import { derelictOf } from "../../../src/world/space/beacon-wreck.ts";
import { beaconById, beaconsOn, isFailing } from "../../../src/world/space/beacons.ts";
import { placeIn } from "../../../src/world/space/system.ts";
import { areDistinct } from "../../tallies.ts";
import { expectAll, isWithin, meanOf, SYSTEMS } from "./universes.ts";

const SOME = SYSTEMS.slice(0, 1500);
const ofKind = (kind) => SOME.filter((system) => system.kind === kind);
const calling = (systems, day) =>
  systems.flatMap((system) => beaconsOn(system, day).map((beacon) => ({ ...beacon, system })));

test.each([0, 333.3, 1_000_000])("on day %d about two call, and more in graveyards", (day) => {
  const others = SOME.filter(({ kind }) => kind !== "graveyard");
  const beacons = calling(others, day);
  expect(beacons.length / others.length).toBeWithin(1.8, 2.3);
  expectAll(ofKind("graveyard"), (system) => beaconsOn(system, day).length >= 3);
  expectAll(beacons, ({ firstDay, lastDay }) => isWithin(day, firstDay, lastDay));
  expectAll(beacons, ({ firstDay, lastDay }) => [firstDay, lastDay].every(Number.isInteger));
  expectAll(beacons, ({ firstDay, lastDay }) => isWithin(lastDay - firstDay, 21, 41));
  expectAll(beacons, ({ system, place }) => placeIn(system, place));
  expect(areDistinct(beacons.map(({ system, id }) => `${system.seed}/${id}`))).toBe(true);
});

test("a beacon calls unchanged on each of its days and on no other, and fails at the end", () => {
  for (const { system, ...beacon } of calling(SOME.slice(0, 12), 100)) {
    for (let day = beacon.firstDay - 2; day <= beacon.lastDay + 2; day += 0.5) {
      const heard = beaconsOn(system, day).filter(({ id }) => id === beacon.id);
      expect(heard).toEqual(isWithin(day, beacon.firstDay, beacon.lastDay) ? [beacon] : []);
    }
    expect(isFailing(beacon, beacon.lastDay - 10)).toBe(false);
    expect(isFailing(beacon, beacon.lastDay - 1)).toBe(true);
  }
});

test("wrecks are mild at a seat, and worse in desolate systems and graveyards", () => {
  const danger = (kind) => meanOf(calling(ofKind(kind), 50).map((beacon) => beacon.danger));
  expect(danger("seat")).toBeLessThan(1.5);
  expect(danger("settled")).toBeWithin(1.5, 2.5);
  expect(danger("desolate")).toBeGreaterThan(3);
  expect(danger("graveyard")).toBeGreaterThan(3);
});

test("a new salvager finds a quiet wreck at the seat, with time to reach it", () => {
  expectAll(ofKind("seat"), (system) =>
    beaconsOn(system, 0).some(({ danger, lastDay }) => danger === 1 && lastDay > 10),
  );
});

test("an id leads back to its beacon, and the ship is the one that the beacon told of", () => {
  for (const { system, ...beacon } of calling(SOME.slice(0, 10), 0)) {
    expect(beaconById(system.seed, beacon.id)).toEqual(beacon);
    const { name, people, hull, danger } = beacon;
    expect(derelictOf(system.seed, beacon)).toMatchObject({ name, people, hull, danger });
  }
});

test.each(["", "7", "w0-4a", "w999-4a", "w1-4z", "w01-04a", "w1--4a", "w1-4a "])(
  "%p is no wreck's id",
  (id) => expect(beaconById("1312", id)).toBeUndefined(),
);
