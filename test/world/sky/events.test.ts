import { expect, test } from "bun:test";
import { alignmentsOf } from "../../../src/world/sky/alignments.ts";
import { SEASON_DAYS } from "../../../src/world/sky/candidates.ts";
import { skyEventById, skyEvents } from "../../../src/world/sky/events.ts";
import { REST_DAYS, sightingsOf } from "../../../src/world/sky/sightings.ts";
import { signsOf } from "../../../src/world/sky/signs.ts";
import { SKY_EVENT_TYPES } from "../../../src/world/sky/types.ts";
import { watchesOf } from "../../../src/world/sky/watches.ts";
import { placeIn } from "../../../src/world/space/system.ts";
import { arcOf, bearing, isTrue, pointOn, SYSTEMS, signHolding, turn } from "./skies.ts";

const SLOW = 60_000;
const eventsOf = (system) => skyEvents(system, 0, 120);
const quickestMoonOf = ({ places }) =>
  Math.min(...places.filter(({ parent }) => parent).map(({ orbit }) => orbit.periodDays));

test(
  "every event is true of the positions, on the first days and on the last",
  () => {
    const types = new Set();
    for (const [index, system] of SYSTEMS.entries()) {
      const events = index % 5 === 0 ? skyEvents(system, 1e6, 1e6 + 60) : eventsOf(system);
      const pointAt = (id, day) => pointOn(system, id, day);
      expect(events.filter((event) => !isTrue(event, signsOf(system), pointAt))).toEqual([]);
      for (const { type, isRetrograde } of events) types.add(isRetrograde ? "retrograde" : type);
    }
    expect(types).toEqual(new Set([...SKY_EVENT_TYPES, "retrograde"]));
  },
  SLOW,
);

test(
  "a typical system has something every few days, none is flooded, and every city keeps watch",
  () => {
    const counts = SYSTEMS.map((system) => eventsOf(system).length).sort((a, b) => a - b);
    expect(120 / counts[counts.length >> 1]).toBeWithin(2.5, 6);
    expect(counts.at(-1)).toBeLessThan(80);
    for (const system of SYSTEMS) {
      const watchers = watchesOf(system).map(({ seenFrom }) => seenFrom);
      expect(watchers).not.toBeEmpty();
      for (const { id } of system.places.filter(({ city }) => city)) expect(watchers).toContain(id);
    }
  },
  SLOW,
);

test("a station never sees its own planet meet or oppose anything", () => {
  for (const system of SYSTEMS) {
    for (const { type, seenFrom, bodies } of watchesOf(system)) {
      const planet = placeIn(system, seenFrom).lagrange?.of;
      if (type !== "perihelion") expect(bodies).not.toContain(planet);
    }
  }
});

test("events are in order, the same in any window, and found again by id", () => {
  for (const system of SYSTEMS.slice(0, 20)) {
    const events = eventsOf(system);
    expect(events).toEqual(events.toSorted((a, b) => a.day - b.day));
    expect([...skyEvents(system, 0, 47.3), ...skyEvents(system, 47.3, 120)]).toEqual(events);
    for (const event of events) expect(skyEventById(system.seed, event.id)).toEqual(event);
    for (const watch of watchesOf(system)) {
      const between = (from, to) => sightingsOf(system, watch, from, to);
      expect([...between(0, 47.3), ...between(47.3, 120)]).toEqual(between(0, 120));
    }
  }
});

test.each(["", "e1", "e0-1-1", "e500-1-1", "e1-1-999", "e1-01-1", "w1-4a"])(
  "%p is no event's id",
  (id) => expect(skyEventById("1", id)).toBeUndefined(),
);

/** Which side of its lines a watch is on. It changes, by a small move, at each crossing. */
function sideOf(system, { type, seenFrom, bodies }, day) {
  if (type === "perihelion") {
    const point = pointOn(system, bodies[0], day);
    const angle = turn(
      bearing({ x: 0, y: 0 }, point) - placeIn(system, bodies[0]).orbit.periapsisDeg,
    );
    return { side: angle < 0, angle };
  }
  const here = pointOn(system, seenFrom, day);
  const [first, second] = bodies.map((id) => bearing(here, pointOn(system, id, day)));
  if (type === "passage") return { side: signHolding(signsOf(system), first).name, angle: 0 };
  const angle = turn(first - second + (type === "opposition" ? 180 : 0));
  return { side: angle < 0, angle };
}

function scanned(system, watch, toDay, step) {
  const [days, lastCrossed] = [[], new Map()];
  const offset = watch.type === "opposition" ? SEASON_DAYS / 2 : 0;
  const seasonOf = (day) => Math.ceil((day - offset) / SEASON_DAYS);
  const fromDay = watch.monthDays ? -SEASON_DAYS : -REST_DAYS;
  let last = sideOf(system, watch, fromDay);
  for (let day = fromDay + step; day < toDay + step / 2; day += step) {
    const now = sideOf(system, watch, day);
    if (now.side !== last.side && Math.abs(now.angle) < 90) {
      const line = [now.side, last.side].sort().join();
      const before = lastCrossed.get(line) ?? -Infinity;
      const isNew = watch.monthDays ? seasonOf(day) > seasonOf(before) : day - before > REST_DAYS;
      if (day > 0 && isNew) days.push(day);
      lastCrossed.set(line, day);
    }
    last = now;
  }
  return days;
}

test(
  "a scan of every 45 minutes finds just the same events, even from the quickest moons",
  () => {
    const step = 1 / 32;
    const seasonal = SYSTEMS.find((system) => watchesOf(system).some((watch) => watch.monthDays));
    const quickest = SYSTEMS.toSorted((a, b) => quickestMoonOf(a) - quickestMoonOf(b));
    let found = 0;
    for (const system of [...quickest.slice(0, 2), SYSTEMS[0], seasonal]) {
      const expected = watchesOf(system)
        .flatMap((watch) => scanned(system, watch, 60, step))
        .sort((a, b) => a - b);
      const days = skyEvents(system, 0, 60).map(({ day }) => Math.ceil(day / step) * step);
      expect(days).toEqual(expected);
      found += days.length;
    }
    expect(found).toBeGreaterThan(40);
  },
  SLOW,
);

test(
  "alignments of chosen moons hold on just the days that a scan finds, in any window",
  () => {
    const systems = SYSTEMS.filter(({ places }) => places.some(({ id }) => /\dc$/.test(id)));
    let found = 0;
    for (const system of systems.slice(0, 4)) {
      const seenFrom = system.places.find(({ id }) => /\dc$/.test(id)).parent;
      const bodies = ["a", "b", "c"].map((letter) => seenFrom + letter);
      const between = (from, to) =>
        alignmentsOf(system, { seenFrom, bodies, toleranceDeg: 20 }, from, to);
      const arcOn = (day) =>
        arcOf(
          bodies.map((id) => bearing(pointOn(system, seenFrom, day), pointOn(system, id, day))),
        );
      const alignments = between(-10, 130);
      for (let day = 0; day < 120; day += 1 / 32) {
        const during = alignments.find(
          ({ firstDay, lastDay }) => firstDay <= day && day <= lastDay,
        );
        if (during) expect(arcOn(day)).toBeWithin(during.separationDeg - 0.01, 20);
        else expect(arcOn(day)).toBeGreaterThan(19.5);
      }
      for (const each of alignments) expect(between(each.day, each.day + 1e-6)).toEqual([each]);
      found += alignments.length;
    }
    expect(found).toBeGreaterThan(4);
  },
  SLOW,
);

test("a station's fixed 60° is never an alignment, whatever the tolerance", () => {
  const system = SYSTEMS[0];
  const { id, lagrange } = system.places.find((place) => place.lagrange);
  for (const toleranceDeg of [5, 70]) {
    const gathering = { seenFrom: id, bodies: [lagrange.of, "star"], toleranceDeg };
    expect(alignmentsOf(system, gathering, 0, 120)).toEqual([]);
  }
});
