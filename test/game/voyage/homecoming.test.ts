import { expect, test } from "bun:test";
import * as v from "valibot";
import { Dice } from "../../../src/core/dice.ts";
import { stepToward } from "../../../src/core/geometry.ts";
import { finished } from "../../../src/core/gradual.ts";
import { plant } from "../../../src/game/crawl/planting.ts";
import { handleItems } from "../../../src/game/items/handling.ts";
import { findKeepsake, takeKeepsake } from "../../../src/game/items/keepsakes.ts";
import { deliver } from "../../../src/game/trade/delivery.ts";
import { boardWreck, followTipOff, goInto, playAboard } from "../../../src/game/voyage/boarding.ts";
import { isLeftBehind } from "../../../src/game/voyage/left-behind.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";
import { crawlSchema } from "../../../src/store/schema/crawl.ts";
import { Unknowns } from "../../../src/store/schema/unknowns.ts";
import { makingRuin } from "../../../src/world/ruin/generate.ts";
import { omenOver } from "../../../src/world/sky/omens.ts";
import { derelictOf } from "../../../src/world/space/beacon-wreck.ts";
import { beaconsOn } from "../../../src/world/space/beacons.ts";
import { systemOf } from "../../../src/world/space/system.ts";
import { dutiful, playOut } from "../../bots/salvager.ts";
import { crawlOf } from "../crawl/fixture.ts";
import { CAPTAIN } from "./voyages.ts";

const PARCEL = { category: "keepsake", kind: "parcel", title: "a parcel for Ila", tag: "parcel" };
const PLANTS = [
  { type: "keepsake", tag: "parcel", item: PARCEL, isHidden: true },
  { type: "quarry", tag: "gnash", kind: "bilge-hound", name: "Gnash" },
  { type: "survivor", tag: "ila", name: "Ila", people: "qaari" },
];

function alongside() {
  const voyage = newVoyage("1312", CAPTAIN);
  const system = systemOf(voyage.seed, voyage.whereabouts.system);
  return { voyage, system, beacon: beaconsOn(system, 0)[0] };
}

function stepOut(voyage, wounds) {
  const { player, wreck } = voyage.crawl;
  const { airlock } = wreck;
  const way = stepToward(player, airlock);
  const step =
    Math.abs(player.x - airlock.x) > Math.abs(player.y - airlock.y)
      ? { x: way.x, y: 0 }
      : { x: 0, y: way.y };
  Object.assign(player, {
    x: airlock.x - step.x,
    y: airlock.y - step.y,
    health: player.health - wounds,
  });
  return playAboard(voyage, { type: "step", step }).homecoming;
}

test("a keepsake is given, found and taken by its tag, and can't be dropped", () => {
  const { voyage } = alongside();
  expect(deliver(voyage, { item: PARCEL, count: 1 })).toBe("pack");
  const drop = { type: "drop", index: voyage.gear.stacks.length - 1, count: 1 };
  expect(handleItems({ ...voyage, floor: [] }, drop)).toMatchObject([{ reason: "entrusted" }]);
  expect([takeKeepsake(voyage, "parcel"), takeKeepsake(voyage, "parcel")]).toEqual([true, false]);
  voyage.gear.limitGrams = 1;
  deliver(voyage, { item: PARCEL, count: 1 });
  expect(findKeepsake(voyage, "parcel")).toBe("lockers");
});

test("a keepsake that you fall with lies in the wreck, and is what you go back for", () => {
  const { voyage, beacon } = alongside();
  deliver(voyage, { item: PARCEL, count: 1 });
  boardWreck(voyage, beacon);
  const { homecoming } = playAboard(voyage, { type: "abandon" });
  expect(homecoming.dropped).toMatchObject([{ item: PARCEL }]);
  expect(findKeepsake(voyage, "parcel")).toBeUndefined();
  expect(isLeftBehind(voyage, "parcel")).toBe(true);
  boardWreck(voyage, beacon);
  expect(voyage.crawl.purposes).toMatchObject([{ tag: "parcel" }]);
});

test("on a tip-off it is lost", () => {
  const { voyage } = alongside();
  deliver(voyage, { item: PARCEL, count: 1 });
  followTipOff(voyage);
  const { homecoming } = playAboard(voyage, { type: "abandon" });
  expect(homecoming.lost.map(({ item }) => item)).toContainEqual(PARCEL);
  expect(isLeftBehind(voyage, "parcel")).toBe(false);
});

test.each([
  [[0, 0], 1, 0],
  [[13], 1.5, 2],
  [[4, 4, 4], 1.5, 2],
])("sleeping off wounds of %j takes %d days, and lets in %d monsters", (wounds, days, more) => {
  const { voyage, beacon } = alongside();
  boardWreck(voyage, beacon);
  const before = voyage.crawl.monsters.length;
  for (const each of wounds) {
    stepOut(voyage, each);
    boardWreck(voyage, beacon);
  }
  expect([voyage.day, voyage.crawl.monsters.length - before]).toEqual([days, more]);
});

test("an omen comes aboard, and leaves the wreck as the seed made it", () => {
  const { voyage, system, beacon } = alongside();
  while (!omenOver(system, beacon.place, voyage.day)) voyage.day += 4;
  boardWreck(voyage, beacon);
  expect(omenOver(system, beacon.place, voyage.day)).toMatchObject(voyage.crawl.omen);
  expect(voyage.crawl.monsters).toMatchObject(derelictOf(voyage.seed, beacon).monsters);
});

test.each(["wreck", "ruin"])("a bot does three errands in a %s, which can be saved", (from) => {
  const { voyage, beacon } = alongside();
  const ruin = finished(makingRuin(voyage.seed, { dungeon: 1, danger: 1 }));
  const site = { type: "ruin", ...voyage.whereabouts };
  if (from === "wreck") boardWreck(voyage, beacon);
  else goInto(voyage, site, ruin, Dice.at(voyage.seed, "test"));
  const { crawl } = voyage;
  crawl.monsters = [];
  plant(crawl, PLANTS);
  expect(v.parse(crawlSchema(new Unknowns()), JSON.parse(JSON.stringify(crawl)))).toEqual(crawl);

  const homecoming = playOut(voyage, dutiful);
  expect(homecoming).toMatchObject({ from, sought: [{ fate: "slain" }, { fate: "rescued" }] });
  expect(findKeepsake(voyage, "parcel")).toBe("pack");
});

test("the share of a wreck that you saw is rounded down, as it was aboard", () => {
  const voyage = { ...newVoyage("1312", CAPTAIN), crawl: crawlOf("#@..+..#") };
  playAboard(voyage, { type: "abandon" });
  expect(voyage.boardings[0].explored).toBe(0.66);
});
