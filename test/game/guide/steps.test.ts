import { expect, setDefaultTimeout, test } from "bun:test";
import { leadFor } from "../../../src/game/guide/lead.ts";
import { currentStep, inherit, newProgress, STEPS } from "../../../src/game/guide/progress.ts";
import { situationOf } from "../../../src/game/guide/situation.ts";
import { reviewSteps } from "../../../src/game/guide/steps.ts";
import { acquire } from "../../../src/game/items/gear.ts";
import { hasMarket } from "../../../src/game/trade/market.ts";
import { followTipOff, playAboard } from "../../../src/game/voyage/boarding.ts";
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";
import { beaconsInSystem } from "../../../src/game/voyage/wrecks.ts";
import { tripDays } from "../../../src/world/space/trips.ts";
import { crawlOf, salvage } from "../crawl/fixture.ts";
import { CAPTAIN, docked, flying, landOn } from "../voyage/voyages.ts";
import { followToSale } from "./follower.ts";

setDefaultTimeout(30_000);

function stepOf(voyage) {
  reviewSteps(situationOf(voyage));
  return currentStep(voyage.progress);
}

const leadOf = (voyage) => leadFor(situationOf(voyage));

test("the steps tick themselves off, and stay done after the sale", () => {
  const voyage = newVoyage("1312", CAPTAIN);
  expect(stepOf(voyage)).toBe("takeOff");
  playVoyage(voyage, { type: "sit" });
  expect(stepOf(voyage)).toBe("gather");
  voyage.ship.ore = { iron: 3 };
  expect(stepOf(voyage)).toBe("deliver");
  landOn(voyage, (place) => place.type === "station");
  expect(stepOf(voyage)).toBe("sell");
  playVoyage(voyage, { type: "sell" });
  expect(stepOf(voyage)).toBeUndefined();
  playVoyage(voyage, { type: "takeOff" });
  expect(stepOf(voyage)).toBeUndefined();
});

test("a sale that only pays off debt counts, and a purchase doesn't", () => {
  const voyage = { ...docked(), debt: 5000 };
  Object.assign(voyage.ship, { ore: { iron: 1 }, fuel: 3 });
  expect(stepOf(voyage)).toBe("sell");
  playVoyage(voyage, { type: "buyFuel", jumps: 1 });
  expect(stepOf(voyage)).toBe("sell");
  playVoyage(voyage, { type: "sell" });
  expect(stepOf(voyage)).toBeUndefined();
});

test("losing the haul unticks it, and the way is shown again", () => {
  const voyage = newVoyage("1312", CAPTAIN);
  acquire(followTipOff(voyage).gear, { item: salvage("star-gyro"), count: 1 });
  expect(stepOf(voyage)).toBe("deliver");
  playAboard(voyage, { type: "abandon" });
  expect(stepOf(voyage)).toBe("gather");
  expect(leadOf(voyage).type).toBe("sit");
});

test.each([
  ["shoot", "0@...1#"],
  ["strike", "0@1...#"],
  ["stepOut", "0@....#"],
  ["withdraw", "0...@.#"],
  ["explore", "0@..+.#"],
])("in a wreck, the lead is to %s", (type, row) => {
  const crawl = crawlOf(`#######\n${row}\n#######`, { cast: ["rust-mite"] });
  expect(leadOf({ ...flying(), crawl }).type).toBe(type);
});

test("the buyer advised is one within a day, or else the next station that the map comes to", () => {
  const voyage = flying();
  voyage.ship.ore = { iron: 1 };
  const { system } = situationOf(voyage);
  const { places } = system;
  const advised = places.flatMap((place, index) => {
    voyage.whereabouts.place = place.id;
    const lead = leadOf(voyage);
    if (lead.type !== "travel") return [];
    const isNear = (other) => tripDays(system, place, other, voyage.day) <= 1;
    if (places.filter(hasMarket).some(isNear)) {
      expect(isNear(lead.place)).toBe(true);
      return [];
    }
    const onward = [...places.slice(index), ...places];
    expect(lead.place.id).toBe(onward.find(({ type }) => type === "station").id);
    return lead.place.id;
  });
  expect(new Set(advised).size).toBeGreaterThan(1);
});

test("from a moon, the buyer advised is the city below it and not a station days away", () => {
  const voyage = newVoyage("211035832397253827", CAPTAIN);
  playVoyage(voyage, { type: "sit" });
  const { system, place: home } = situationOf(voyage);
  voyage.whereabouts.place = system.places.find(({ name }) => name === "Jenkit").id;
  voyage.ship.ore = { iron: 1 };
  expect(leadOf(voyage)).toEqual({ type: "travel", place: home, seeking: "buyer" });
});

test.each([
  ["laden", "0..@.+.#", 20],
  ["explored", "0..@...#", 20],
  ["hurt", "0..@.+.#", 2],
])("with salvage in your pack, the reason to leave may be %s", (why, row, health) => {
  const crawl = crawlOf(`########\n${row}\n########`);
  crawl.gear.stacks = crawl.gear.stacks.filter(({ item }) => item.kind !== "medpatch");
  acquire(crawl.gear, { item: salvage("star-gyro"), count: 1 });
  crawl.player.health = health;
  expect(leadOf({ ...flying(), crawl })).toEqual({ type: "withdraw", why });
});

test("a newcomer isn't told to shoot at what is out of range", () => {
  const wall = "#".repeat(16);
  const crawl = crawlOf(`${wall}\n0@............1#\n${wall}`, { cast: ["rust-mite"] });
  expect(leadOf({ ...flying(), crawl })).toEqual({ type: "closeIn", way: { x: 1, y: 0 } });
});

test("following the leads ends in a sale, by way of a wreck", () => {
  const voyage = newVoyage("2", CAPTAIN);
  expect(followToSale(voyage)).toContain("board");
  expect(voyage.credits).toBeGreaterThan(100);
});

test("so it does after a tip-off, and under a sentry's gun", () => {
  const voyage = newVoyage("9", CAPTAIN);
  followTipOff(voyage);
  expect(followToSale(voyage)).toEqual(expect.arrayContaining(["dare", "visitBroker"]));
});

test("with every wreck gone, the leads go by way of a rock", () => {
  const voyage = flying();
  const { system } = voyage.whereabouts;
  for (voyage.day = 0; voyage.day < 60; voyage.day++) {
    for (const { id } of beaconsInSystem(voyage))
      voyage.wrecks.push({ id, system, lastDay: 1000, remains: null });
  }
  voyage.day = 0;
  const followed = followToSale(voyage);
  expect(followed).toContain("mine");
  expect(followed).not.toContain("board");
});

test("only finished steps are inherited, with every hint read", () => {
  const progress = newProgress();
  inherit(progress, { steps: ["takeOff"], balance: 100, hints: ["welcome"] });
  expect(progress).toEqual({ steps: [], balance: null, hints: ["welcome"] });
  inherit(progress, { steps: [...STEPS], balance: 900, hints: ["welcome", "debt"] });
  expect(progress).toEqual({ steps: [...STEPS], balance: null, hints: ["welcome", "debt"] });
});
