import { expect, test } from "bun:test";
import { visitOf } from "../../../src/game/town/visit.ts";
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { surroundingsOf } from "../../../src/game/voyage/surroundings.ts";
import { planWait } from "../../../src/game/voyage/wait.ts";
import { beaconsInSystem } from "../../../src/game/voyage/wrecks.ts";
import { beaconsOn } from "../../../src/world/space/beacons.ts";
import { ashore } from "../town/visits.ts";
import { docked, flying, goTo, landOn, refusalOf } from "./voyages.ts";

const waitFor = (voyage, days) => playVoyage(voyage, { type: "wait", until: voyage.day + days });
const idsOf = (beacons) => beacons.map(({ id }) => id);

test("a berth is paid for by each day begun", () => {
  const voyage = docked();
  const until = voyage.day + 3.2;
  const { berth } = planWait(voyage, until);
  expect(berth.days).toBe(4);
  expect(planWait(voyage, voyage.day + 3).berth.days).toBe(3);
  expect(waitFor(voyage, 3.2)).toMatchObject([{ type: "waited", paid: berth.fee, owed: 0 }]);
  expect(voyage).toMatchObject({ day: until, credits: 100 - berth.fee });
});

test("with no credits you can still wait, and owe the fee", () => {
  const voyage = { ...docked(), credits: 0 };
  const [{ owed }] = waitFor(voyage, 30);
  expect(owed).toBeGreaterThan(0);
  expect(voyage).toMatchObject({ credits: 0, debt: owed });
});

test("away from a port it is free, for ten days at a time", () => {
  const landed = flying();
  landOn(landed, ({ type, city }) => type === "moon" && !city);
  expect(landed.whereabouts.isLanded).toBe(true);
  for (const voyage of [flying(), landed]) {
    expect(refusalOf(voyage, { type: "wait", until: voyage.day + 10.1 })).toBe("tooLongToHold");
    expect(waitFor(voyage, 10)).toMatchObject([{ type: "waited", paid: 0, owed: 0 }]);
  }
});

test.each([
  [0, "alreadyPast"],
  [-1, "alreadyPast"],
  [Number.NaN, "alreadyPast"],
  [366, "tooLongToBerth"],
  [Infinity, "tooLongToBerth"],
])("a wait of %p days is refused", (days, reason) => {
  const voyage = docked();
  expect(refusalOf(voyage, { type: "wait", until: voyage.day + days })).toBe(reason);
});

test("after a berth, the wrecks are those of the new day", () => {
  const voyage = docked();
  waitFor(voyage, 60);
  const calling = beaconsOn(surroundingsOf(voyage).system, voyage.day);
  expect(idsOf(beaconsInSystem(voyage))).toEqual(idsOf(calling));
});

test("a wreck stays while you hold station by it, and rocks recover", () => {
  const voyage = flying();
  const [wreck] = beaconsInSystem(voyage);
  goTo(voyage, ({ id }) => id === wreck.place);
  for (let step = 0; step < 5; step++) waitFor(voyage, 10);
  expect(idsOf(beaconsInSystem(voyage))).toContain(wreck.id);

  const { id: place } = goTo(voyage, ({ type }) => type === "belt");
  const { lode } = voyage.flight.rocks.pop();
  voyage.workings.push({ system: voyage.whereabouts.system, place, lode, day: voyage.day });
  for (let step = 0; step < 5; step++) waitFor(voyage, 10);
  expect(voyage.flight.rocks.filter((rock) => rock.lode === lode)).toHaveLength(1);
  expect(voyage.workings).toEqual([]);
});

test("in a city the crowd and racks are new, but you and what you put down stay", () => {
  const voyage = ashore();
  const { stay, floor, you } = visitOf(voyage);
  const { system, place } = voyage.whereabouts;
  floor.piles.push({ x: you.x, y: you.y, stacks: [] });
  voyage.racks.push({ system, place, fortnight: 0, stacks: [] });
  const before = structuredClone({ stay, you });
  waitFor(voyage, 20);
  expect(voyage.stay.crowd).not.toEqual(before.stay.crowd);
  expect(voyage.stay.floors).toEqual(before.stay.floors);
  expect(voyage.whereabouts.post).toEqual(before.you);
  expect(voyage.racks).toEqual([]);
});
