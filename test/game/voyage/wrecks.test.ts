import { expect, test } from "bun:test";
import { stepsBetween } from "../../../src/core/geometry.ts";
import { followTipOff, playAboard } from "../../../src/game/voyage/boarding.ts";
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { surroundingsOf } from "../../../src/game/voyage/surroundings.ts";
import { beaconsInSystem, wreckVisit } from "../../../src/game/voyage/wrecks.ts";
import { derelictOf } from "../../../src/world/space/beacon-wreck.ts";
import { beaconsOn } from "../../../src/world/space/beacons.ts";
import { careful, playOut } from "../../bots/salvager.ts";
import { docked, flying, goTo, placeCraft, refusalOf } from "./voyages.ts";

const isThere = (voyage, { id }) => beaconsInSystem(voyage).some((beacon) => beacon.id === id);

/** A voyage, and a quiet wreck that is calling from somewhere else in its system. */
function withWreck() {
  const voyage = flying();
  const { system, place } = surroundingsOf(voyage);
  for (; ; voyage.day++) {
    const fits = (beacon) =>
      beacon.place !== place.id && beacon.danger === 1 && beacon.lastDay > voyage.day + 25;
    const beacon = beaconsOn(system, voyage.day).find(fits);
    if (beacon) return { voyage, beacon, home: place.id };
  }
}

function board(voyage, beacon) {
  goTo(voyage, ({ id }) => id === beacon.place);
  placeCraft(
    voyage,
    surroundingsOf(voyage).locale.wrecks.find((wreck) => wreck.beacon.id === beacon.id),
  );
  return playVoyage(voyage, { type: "board" });
}

function leave(voyage) {
  const { player, wreck } = voyage.crawl;
  return playAboard(voyage, {
    type: "step",
    step: { x: wreck.airlock.x - player.x, y: wreck.airlock.y - player.y },
  });
}

test("boarding needs a wreck alongside, and gives the one that its beacon names", () => {
  const { voyage, beacon } = withWreck();
  placeCraft(voyage, { x: 0, y: 0 });
  expect(refusalOf(voyage, { type: "board" })).toBe("noWreck");
  expect(board(voyage, beacon)).toMatchObject([{ type: "boarded", isReturn: false }]);
  expect(voyage.crawl.wreck).toMatchObject({
    name: beacon.name,
    deck: derelictOf(voyage.seed, beacon).deck,
  });
});

test("your airlock boards it too", () => {
  const { voyage, beacon } = withWreck();
  board(voyage, beacon);
  leave(voyage);
  playVoyage(voyage, { type: "getUp" });
  expect(playVoyage(voyage, { type: "disembark" })).toMatchObject([
    { type: "boarded", isReturn: true },
  ]);
});

test("a wreck waits if you set out while it calls, stays while you do, and is then gone", () => {
  const { voyage, beacon, home } = withWreck();
  voyage.day = beacon.lastDay;
  const late = { ...structuredClone(voyage), day: beacon.lastDay + 1 };
  goTo(late, ({ id }) => id === beacon.place);
  expect(isThere(late, beacon)).toBe(false);

  goTo(voyage, ({ id }) => id === beacon.place);
  voyage.day += 100;
  expect(isThere(voyage, beacon)).toBe(true);
  board(voyage, beacon);
  leave(voyage);
  goTo(voyage, ({ id }) => id === home);
  goTo(voyage, ({ id }) => id === beacon.place);
  expect(isThere(voyage, beacon)).toBe(false);
  expect(voyage.wrecks).toEqual([]);
});

test("boarded again, even after a trip away, it is as you left it", () => {
  const { voyage, beacon, home } = withWreck();
  board(voyage, beacon);
  const first = voyage.crawl;
  const { newcomers } = playOut(voyage, careful);
  goTo(voyage, ({ id }) => id === home);
  expect(wreckVisit(voyage, beacon)).toBe("boarded");
  board(voyage, beacon);
  const { wreck, piles, memory, monsters } = voyage.crawl;
  expect(first.kills).toBeGreaterThan(0);
  expect({ wreck, piles, memory }).toEqual({
    wreck: first.wreck,
    piles: first.piles,
    memory: first.memory,
  });
  const known = monsters.filter(({ id }) => id <= first.lastId);
  expect(known.map(({ id }) => id)).toEqual(first.monsters.map(({ id }) => id));
  expect(monsters.length).toBe(known.length + newcomers);
});

test("what chased you out has rested and backed off by the time you return", () => {
  const { voyage, beacon } = withWreck();
  board(voyage, beacon);
  const { player, monsters } = voyage.crawl;
  const chaser = monsters.find((monster) => monster.kind !== "bulkhead-sentry");
  Object.assign(chaser, { x: player.x, y: player.y, health: 1, awareness: "hunting" });
  playAboard(voyage, { type: "abandon" });
  playVoyage(voyage, { type: "disembark" });
  const again = voyage.crawl.monsters.find(({ id }) => id === chaser.id);
  expect(again.health).toBeGreaterThan(1);
  expect(again.awareness).toBe("dormant");
  expect(stepsBetween(again, voyage.crawl.player)).toBeGreaterThan(1);
});

test("one that you have emptied stays while you do, and is gone when you come back", () => {
  const { voyage, beacon, home } = withWreck();
  board(voyage, beacon);
  voyage.crawl.piles = [];
  leave(voyage);
  expect([isThere(voyage, beacon), wreckVisit(voyage, beacon)]).toEqual([true, "stripped"]);
  goTo(voyage, ({ id }) => id === home);
  goTo(voyage, ({ id }) => id === beacon.place);
  expect(voyage.day).toBeLessThan(beacon.lastDay);
  expect(isThere(voyage, beacon)).toBe(false);
});

test("a tip-off returns you to where you were; if it goes badly, to your med-bay", () => {
  const voyage = docked();
  const before = structuredClone(voyage.whereabouts);
  followTipOff(voyage);
  expect(refusalOf(voyage, { type: "takeOff" })).toBe("notHere");
  leave(voyage);
  expect(voyage.whereabouts).toEqual(before);
  followTipOff(voyage);
  playAboard(voyage, { type: "abandon" });
  expect(voyage.whereabouts).toMatchObject({ place: before.place, post: { at: "aboard" } });
});

test("a worked rock comes back, once, while you spend the weeks on wrecks", () => {
  const voyage = flying();
  const { system, place } = voyage.whereabouts;
  const rock = voyage.flight.rocks.shift();
  voyage.workings.push({ system, place, lode: rock.lode, day: 0 });
  const countAfter = (day) => {
    while (voyage.day < day) {
      followTipOff(voyage);
      playAboard(voyage, { type: "abandon" });
    }
    return voyage.flight.rocks.filter(({ lode }) => lode === rock.lode).length;
  };
  expect([countAfter(14), countAfter(42), countAfter(60)]).toEqual([0, 1, 1]);
});
