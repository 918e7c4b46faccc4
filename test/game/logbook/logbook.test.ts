import { expect, test } from "bun:test";
import { acquire } from "../../../src/game/items/gear.ts";
import { KEPT, placeNote } from "../../../src/game/logbook/logbook.ts";
import { cargoOf, knownMarkets, priceAt, takingsAt } from "../../../src/game/logbook/prices.ts";
import { loggedWrecks } from "../../../src/game/logbook/wrecks.ts";
import { writeUp } from "../../../src/game/logbook/write-up.ts";
import { playShop } from "../../../src/game/trade/shops.ts";
import { playAboard } from "../../../src/game/voyage/boarding.ts";
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";
import { decode, encode } from "../../../src/store/format.ts";
import { CAPTAIN, flying, goTo, landOn } from "../voyage/voyages.ts";
import { artifact, board, die, jumpOn, trader } from "./careers.ts";

test("a first visit and a first landing each keep their own day", () => {
  const voyage = flying();
  const home = voyage.whereabouts.place;
  const station = goTo(voyage, ({ type }) => type === "station");
  const spot = { ...voyage.whereabouts };
  const reached = voyage.day;
  expect(knownMarkets(voyage).map(({ place }) => place.id)).toEqual([home]);
  goTo(voyage, ({ id }) => id === home);
  landOn(voyage, (place) => place === station);
  expect(placeNote(voyage.logbook, spot)).toMatchObject({ day: reached, landed: voyage.day });
  expect(knownMarkets(voyage).map(({ place }) => place.id)).toEqual([home, station.id]);
  jumpOn(voyage);
  expect(voyage.logbook.systems.map(({ day }) => day)).toEqual([0, voyage.day]);
});

test("what the log says a cargo would fetch is what it does fetch", () => {
  const voyage = trader(1);
  const market = knownMarkets(voyage).find(({ place }) => place.type === "station");
  const takings = takingsAt(market, cargoOf(voyage));
  landOn(voyage, (place) => place === market.place);
  expect(playVoyage(voyage, { type: "sell" })[0].credits).toBe(takings);
});

test("a market that you have only heard of gives away just that price", () => {
  const voyage = { ...newVoyage("1312", CAPTAIN), credits: 5000 };
  while (playShop(voyage, "tavern", { type: "buyRound" }).type === "heard");
  const market = knownMarkets(voyage).find(({ seen }) => !seen);
  const [[kind, price]] = Object.entries(market.heard);
  expect(priceAt(market, { type: "ore", kind })).toBe(price);
  expect(priceAt(market, { type: "salvage", kind: "jump-coil" })).toBeUndefined();
  expect(voyage.logbook.wrecks.map(({ isHeardOf }) => isHeardOf)).not.toContain(false);
});

test("a wreck is remembered after it is lost, with only what you saw left aboard", () => {
  const voyage = flying();
  const { id, lastDay } = board(voyage);
  const { piles, player } = voyage.crawl;
  const coils = { item: { category: "salvage", kind: "jump-coil" }, count: 2, wasYours: false };
  piles.push({ x: player.x, y: player.y, stacks: [coils] });
  playAboard(voyage, { type: "abandon" });
  const logged = () => loggedWrecks(voyage).find(({ note }) => note.id === id);
  expect(logged().fate).toBe("calling");
  voyage.day = lastDay + 1;
  expect(logged().fate).toBe("silent");
  jumpOn(voyage);
  expect(logged()).toMatchObject({
    fate: "lost",
    boarding: { ending: "abandoned" },
    note: { isSeen: true, visit: { things: 1, worth: 420 } },
  });
});

test("a death hands over its last blows, and the monster stays in the log", () => {
  const voyage = flying();
  const { name } = board(voyage);
  const { day } = voyage;
  const { blows } = die(voyage);
  expect(blows).toHaveLength(KEPT.blows);
  expect(blows.map(({ from }) => from)).toContain("bilge-hound");
  expect(voyage.logbook).toMatchObject({
    blows: [],
    monsters: { "bilge-hound": { day, wreck: name } },
  });
});

test("an artifact is a find once it is identified, and stays one when it is sold", () => {
  const voyage = newVoyage("1312", CAPTAIN);
  const stack = acquire(voyage.gear, { item: artifact("The Quiet Bell"), count: 1 });
  const shelf = { from: "pack", index: voyage.gear.stacks.indexOf(stack) };
  writeUp(voyage);
  expect(voyage.logbook.finds).toEqual([]);
  playShop(voyage, "scholar", { type: "identify", ...shelf });
  writeUp(voyage);
  playShop(voyage, "scholar", { type: "sellArtifact", ...shelf });
  expect(voyage.logbook.finds.map((find) => find.stack.item.title)).toEqual(["The Quiet Bell"]);
});

test("a long career is cut to size, keeps what was boarded, and survives a save", () => {
  const voyage = flying();
  const { id } = board(voyage);
  die(voyage);
  for (let count = 0; count < KEPT.finds + 20; count++) {
    const item = { ...artifact(`Bell ${count}`), isIdentified: true };
    voyage.lockers.splice(1, 1, { item, count: 1, acquired: 1, isEquipped: false });
    voyage.day += 3;
    writeUp(voyage);
  }
  const { logbook } = voyage;
  expect(logbook.wrecks).toHaveLength(KEPT.otherWrecks + 1);
  expect(logbook.wrecks[0].id).toBe(id);
  expect(logbook.finds).toHaveLength(KEPT.finds + 1);
  expect(logbook.finds[0]).toMatchObject({ stack: { item: { title: "Bell 0" } } });
  expect(decode(encode(voyage, new Date(0))).voyage.logbook).toEqual(logbook);
});
