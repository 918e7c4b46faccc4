import { describe, expect, test } from "bun:test";
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { SHOPS } from "../../../src/content/town/buildings.ts";
import { STREETS } from "../../../src/content/town/streets/tiles.ts";
import {
  distanceBetween,
  FOUR_WAYS,
  plus,
  pointOf,
  samePoint,
  stepsBetween,
} from "../../../src/core/geometry.ts";
import { walkOf } from "../../../src/game/town/ground.ts";
import { playTown } from "../../../src/game/town/play.ts";
import { unfoundShops } from "../../../src/game/town/shops.ts";
import { visitOf } from "../../../src/game/town/visit.ts";
import { playShop } from "../../../src/game/trade/shops.ts";
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";
import { isPassable } from "../../../src/game/walk/walk.ts";
import { ofType } from "../events.ts";
import { CAPTAIN, placeCraft } from "../voyage/voyages.ts";
import { ashore, buildingOf, enter, stepsTo, walkTo } from "./visits.ts";

const openWay = (visit) =>
  FOUR_WAYS.find((way) => walkOf(visit).groundAt(plus(visit.you, way)) === "open");

/** Leaves just one passer-by in the city, in a free cell next to you. Gives the way to them. */
function meetSomeone(visit) {
  const way = openWay(visit);
  visit.stay.crowd = [{ ...plus(visit.you, way), heading: way }];
  return way;
}

test("your airlock opens on to the landing field, and leads back aboard", () => {
  const voyage = ashore();
  const { town, you } = visitOf(voyage);
  expect(pointOf(you)).toEqual(town.landing);
  expect(walkTo(voyage, town.airlock)).toEqual([{ type: "reachedShip" }]);
  playVoyage(voyage, { type: "goAboard" });
  expect(voyage.whereabouts.post.at).toBe("aboard");
});

describe("doors", () => {
  test.each(ALL_PEOPLES)(
    "in the %s capital, every shop's counter can be walked to, and left",
    (people) => {
      const voyage = ashore("5", people);
      for (const kind of Object.keys(SHOPS)) {
        const { building, events } = enter(voyage, kind);
        expect(events).toEqual([{ type: "entered", building }]);
        const { interior } = visitOf(voyage);
        const [counter] = interior.counter.toSorted(
          (a, b) => distanceBetween(a, interior.threshold) - distanceBetween(b, interior.threshold),
        );
        expect(walkTo(voyage, counter)).toContainEqual({ type: "reachedCounter", building });
        expect(walkTo(voyage, interior.entrance).at(-1)).toEqual({ type: "left", building });
        expect(voyage.whereabouts.post).toEqual({
          at: "town",
          building: null,
          ...building.doorstep,
        });
      }
      expect(voyage.day).toBe(0);
    },
  );

  test("a barred one keeps you out", () => {
    const voyage = ashore();
    const building = buildingOf(voyage, (each) => each.isBarred);
    walkTo(voyage, building.doorstep);
    expect(walkTo(voyage, building.door)).toEqual([{ type: "barred", building }]);
    expect(voyage.whereabouts.post.building).toBeNull();
  });

  test("a run stops short of one, and only the next step goes in", () => {
    const voyage = ashore();
    const { door, doorstep } = buildingOf(voyage, (each) => each.kind === "broker");
    const step = { x: door.x - doorstep.x, y: door.y - doorstep.y };
    walkTo(voyage, { x: doorstep.x - step.x, y: doorstep.y - step.y });
    const run = () => playTown(visitOf(voyage), { type: "run", step });
    expect(ofType(run(), "entered")).toEqual([]);
    expect(ofType(run(), "entered")).toHaveLength(1);
  });

  test("you can go straight out to the street from anywhere indoors", () => {
    const voyage = ashore();
    const { building } = enter(voyage, "temple");
    playTown(visitOf(voyage), { type: "leave" });
    expect(pointOf(voyage.whereabouts.post)).toEqual(building.doorstep);
  });
});

describe("people", () => {
  test("passers-by walk as you do, and never into a wall, each other or you", () => {
    const visit = visitOf(ashore());
    const before = structuredClone(visit.stay.crowd);
    const palace = visit.town.buildings.find(({ kind }) => kind === "palace");
    for (const step of stepsTo(visit, palace.doorstep)) {
      playTown(visit, { type: "step", step });
      const cells = [visit.you, ...visit.stay.crowd].map(({ x, y }) => y * 1000 + x);
      expect(new Set(cells).size).toBe(cells.length);
    }
    const { crowd } = visit.stay;
    expect(crowd.every((person) => isPassable(walkOf(visit).groundAt(person)))).toBe(true);
    expect(crowd.filter((person, index) => samePoint(person, before[index])).length).toBeLessThan(
      crowd.length / 4,
    );
  });

  test("a passer-by steps aside", () => {
    const visit = visitOf(ashore());
    const step = meetSomeone(visit);
    const to = plus(visit.you, step);
    playTown(visit, { type: "step", step });
    expect(pointOf(visit.you)).toEqual(to);
    expect(stepsBetween(visit.stay.crowd[0], to)).toBe(1);
  });

  test("someone who stays put is in the way, and talks when bumped", () => {
    const voyage = ashore();
    const guard = visitOf(voyage).town.residents.find(({ role }) => role === "guard");
    expect(walkTo(voyage, guard).at(-1)).toMatchObject({ type: "heard", role: "guard" });
    expect(stepsBetween(voyage.whereabouts.post, guard)).toBe(1);
  });

  test("in fifty conversations, passers-by point out every shop and hardly repeat themselves", () => {
    const visit = visitOf(ashore());
    expect(playTown({ ...visit, stay: { ...visit.stay, crowd: [] } }, { type: "talk" })).toEqual([
      { type: "nobodyNear" },
    ]);
    meetSomeone(visit);
    const said = Array.from({ length: 50 }, () => playTown(visit, { type: "talk" })[0].words);
    expect(new Set(said).size).toBeGreaterThanOrEqual(48);
    expect(unfoundShops(visit)).toEqual([]);
  });
});

test("what you put down stays, street and room apart, until you take off; shops found are remembered", () => {
  const voyage = ashore();
  const drop = () => playTown(visitOf(voyage), { type: "drop", index: 2, count: 1 });
  drop();
  const { building } = enter(voyage, "doctor");
  expect(visitOf(voyage).floor.piles).toEqual([]);
  drop();
  for (const type of ["goAboard", "disembark"]) playVoyage(voyage, { type });
  expect(visitOf(voyage).floor.piles).toMatchObject([visitOf(voyage).town.landing]);

  for (const type of ["goAboard", "sit"]) playVoyage(voyage, { type });
  placeCraft(voyage, { x: 0, y: 0 });
  for (const type of ["land", "disembark"]) playVoyage(voyage, { type });
  expect(visitOf(voyage).floor.piles).toEqual([]);
  expect(visitOf(voyage).acquaintance.found).toContain(building.id);
});

test("a save that has you in a wall, or a building that isn't there, puts you by your ship", () => {
  const voyage = ashore();
  Object.assign(voyage.whereabouts.post, { x: 9999, y: 0, building: 9999 });
  const { you, town } = visitOf(voyage);
  expect(you).toEqual({ at: "town", building: null, ...town.landing });
});

test("waiting moves the crowd, and not you", () => {
  const visit = visitOf(ashore());
  const before = structuredClone(visit.stay.crowd);
  expect(playTown(visit, { type: "wait" })).toEqual([]);
  expect(visit.stay.crowd).not.toEqual(before);
  expect(pointOf(visit.you)).toEqual(visit.town.landing);
});

test("the doctor counts medpatches that you have put down", () => {
  const voyage = Object.assign(ashore(), { credits: 1000 });
  const buy = () => playShop(voyage, "doctor", { type: "buyMedpatches", count: 9 });
  expect(buy().count).toBe(7);
  playTown(visitOf(voyage), { type: "drop", index: 2, count: 9 });
  expect(visitOf(voyage).floor.piles[0].stacks[0].count).toBe(9);
  expect(buy()).toEqual({ type: "refused", reason: "enoughMedpatches" });
});

test.each([
  ["dry pond", "1312", { system: 11, place: "p2" }, 100],
  ["frozen pond", "20", { system: 28, place: "p4" }, 0],
])("a desert's cistern can be a %s", (name, seed, where, day) => {
  const voyage = { ...newVoyage(seed, CAPTAIN), day };
  Object.assign(voyage.whereabouts, where, { departed: day, arrived: day });
  playVoyage(voyage, { type: "disembark" });
  const visit = visitOf(voyage);
  const y = visit.town.map.rows.findIndex((row) => row.includes(STREETS.pond.code));
  Object.assign(visit.you, { x: visit.town.map.rows[y].indexOf(STREETS.pond.code) - 1, y });
  const events = playTown(visit, { type: "step", step: { x: 1, y: 0 } });
  expect(events).toMatchObject([{ type: "noticed", tile: { name } }]);
});
