import { expect, test } from "bun:test";
import * as v from "valibot";
import { sumOf } from "../../../src/core/numbers.ts";
import { lineText, wrapLine } from "../../../src/core/spans.ts";
import { marketAt } from "../../../src/game/trade/market.ts";
import { cityOf, playShop } from "../../../src/game/trade/shops.ts";
import { freshRumours, roundPrice } from "../../../src/game/trade/tavern.ts";
import { isKnown } from "../../../src/game/voyage/knowledge.ts";
import { hearsaySchema } from "../../../src/store/schema/rumours.ts";
import { Unknowns } from "../../../src/store/schema/unknowns.ts";
import { describeShopEvent } from "../../../src/ui/words/shops.ts";
import { itemValue } from "../../../src/world/gear/describe.ts";
import { derelictOf } from "../../../src/world/space/beacon-wreck.ts";
import { beaconsOn } from "../../../src/world/space/beacons.ts";
import { galaxyOf } from "../../../src/world/space/galaxy.ts";
import { neighboursOf } from "../../../src/world/space/routes.ts";
import { CITIES, customer, drinkDry, refusalAt, SEED } from "./customers.ts";

const ROUND = { type: "buyRound" };
const galaxy = galaxyOf(SEED);

/** All that sixty cities have to tell, each on a different day. */
const TOLD = CITIES.slice(0, 60).flatMap((city, index) => {
  const voyage = customer(10_000, city, index * 7.5);
  voyage.ship.ore = { iron: 5 };
  return drinkDry(voyage).map((rumour) => {
    const words = describeShopEvent(SEED, { type: "heard", rumour, credits: 16 });
    return { ...city, ...rumour, voyage, words, text: lineText(words) };
  });
});
const toldOf = (type) => TOLD.filter(({ fact }) => fact.type === type);

test("a wreck is where they say, calls as long as they say, and holds what they say", () => {
  for (const { system, day, fact, text } of toldOf("wreck")) {
    const beacon = beaconsOn(system, day).find(({ id }) => id === fact.id);
    expect(text).toContain(beacon.name);
    expect(text).toContain(system.places.find(({ id }) => id === beacon.place).name);
    expect(text).toContain(`day ${beacon.lastDay}`);

    const { items, monsters } = derelictOf(SEED, beacon);
    const { what, amount, monster } = fact.aboard;
    const those = (field, value) => items.filter(({ item }) => item[field] === value);
    const worth = sumOf(those("category", "salvage"), ({ item }) => itemValue(item));
    const truth = {
      artifacts: those("category", "artifact").length,
      relics: those("condition", "relic").length,
      medpatches: those("kind", "medpatch").length,
      monsters: monsters.filter(({ kind }) => kind === monster).length,
      salvage: Math.floor(worth / 50) * 50,
    };
    expect(amount).toBe(truth[what]);
    expect(amount).toBeGreaterThan(0);
  }
  expect(new Set(toldOf("wreck").map(({ fact }) => fact.aboard.what)).size).toBe(5);
});

test("an ore fetches what they say where they say, and no more anywhere in the system", () => {
  for (const { system, fact, text } of toldOf("ore")) {
    const priceAt = (place) => marketAt(system, place)?.ore[fact.ore] ?? 0;
    const named = system.places.find(({ id }) => id === fact.place);
    expect(priceAt(named)).toBe(fact.price);
    expect(Math.max(...system.places.map(priceAt))).toBe(fact.price);
    expect(text).toContain(named.name);
    expect(text).toContain(`${fact.price} a ton`);
  }
  expect(toldOf("ore").length).toBeGreaterThan(100);
});

test("a system that they tell of is a neighbour that you didn't know, and now do", () => {
  for (const { system, fact, voyage, text } of toldOf("system")) {
    const site = galaxy.systems[fact.system - 1];
    expect(neighboursOf(galaxy, system.n)).toContain(site.n);
    expect(isKnown({ ...voyage, hearsay: { rumours: [] } }, site)).toBe(false);
    expect(isKnown(voyage, site)).toBe(true);
    expect(text).toContain(site.name);
    expect(text.includes("No fuel")).toBe(!site.sellsFuel);
  }
  const kinds = toldOf("system").map(({ fact }) => galaxy.systems[fact.system - 1].kind);
  expect(new Set(kinds).size).toBe(5);
});

test("a rumour is told by the city's own people, whole, in three rows of a small screen", () => {
  for (const { place, teller, words, text } of TOLD) {
    expect(teller).toBe(place.people);
    expect(text).not.toMatch(/[{}]|somewhere|undefined/);
    expect(wrapLine(words, 76).length).toBeLessThanOrEqual(3);
  }
});

test("nothing is told twice, even in another city, and silence is free", () => {
  const voyage = customer(1000);
  const city = cityOf(voyage);
  const facts = drinkDry(voyage).map(({ fact }) => JSON.stringify(fact));
  expect(new Set(facts).size).toBe(facts.length);
  expect(voyage.credits).toBe(1000 - facts.length * roundPrice(city));
  expect(refusalAt(voyage, "tavern", ROUND)).toBe("nothingToTell");
  voyage.whereabouts.place = city.system.places.find(
    (other) => other.city && other !== city.place,
  ).id;
  expect(refusalAt(voyage, "tavern", ROUND)).toBe("nothingToTell");
  expect(refusalAt(customer(1), "tavern", ROUND)).toBe("cantAfford");
});

test("a wreck that you have boarded is no news", () => {
  const voyage = customer();
  const { system } = cityOf(voyage);
  voyage.wrecks = beaconsOn(system, 0).map(({ id, lastDay }) => ({
    id,
    lastDay,
    system: system.n,
    remains: null,
  }));
  expect(voyage.wrecks).not.toEqual([]);
  expect(drinkDry(voyage).filter(({ fact }) => fact.type === "wreck")).toEqual([]);
});

test("rumours of lost wrecks are forgotten, and the rest kept", () => {
  const voyage = customer();
  const lasting = drinkDry(voyage).filter(({ fact }) => fact.type !== "wreck");
  expect(voyage.hearsay.rumours.length).toBeGreaterThan(lasting.length);
  voyage.day = 100;
  expect(freshRumours(voyage)).toEqual(lasting);
  const { rumour } = playShop(voyage, "tavern", ROUND);
  expect(voyage.hearsay.rumours).toEqual([...lasting, rumour]);
});

test("rumours are saved, but for those of an ore that no longer exists", () => {
  const rumours = TOLD.map(({ fact, teller, day }) => ({ fact, teller, day }));
  const [{ fact, teller }] = toldOf("ore");
  const odd = { fact: { ...fact, ore: "moonsugar" }, teller, day: 0 };
  const unknowns = new Unknowns();
  const saved = JSON.parse(JSON.stringify({ rumours: [odd, ...rumours] }));
  expect(v.parse(hearsaySchema(unknowns), saved)).toEqual({ rumours });
  expect(unknowns.notices()).toEqual(['Dropped an unknown subject of rumour: "moonsugar".']);
});
