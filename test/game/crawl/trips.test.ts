import { expect, test } from "bun:test";
import { pointOf, stepsBetween } from "../../../src/core/geometry.ts";
import { destinationsInWreck } from "../../../src/game/crawl/destinations.ts";
import { exploredShare } from "../../../src/game/crawl/explored.ts";
import { play } from "../../../src/game/crawl/play.ts";
import { explore, goInWreck } from "../../../src/game/crawl/trips.ts";
import { followTipOff } from "../../../src/game/voyage/boarding.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";
import { ofType } from "../events.ts";
import { playOut } from "../turns/trips.ts";
import { CAPTAIN } from "../voyage/voyages.ts";
import { crawlOf, salvage } from "./fixture.ts";

const GYRO = salvage("star-gyro");

function take(crawl, trip) {
  const trail = [];
  const result = playOut(trip, (command) => {
    const events = play(crawl, command);
    trail.push(pointOf(crawl.player));
    return events;
  });
  return { ...result, trail };
}

const explored = (crawl) => take(crawl, explore(crawl));
const goTo = (crawl, x, y) => take(crawl, goInWreck(crawl, { x, y }));
const kindsIn = (crawl) => destinationsInWreck(crawl).map(({ kind }) => kind);

function knowingAll(crawl) {
  crawl.memory = crawl.memory.map((row) => "x".repeat(row.length));
  return crawl;
}

const TWO_ROOMS = `
  ###########
  0@..+...1.?
  ###########`;

test("exploring opens doors, picks things up, and says when nothing is left", () => {
  const crawl = crawlOf(TWO_ROOMS, { cast: [GYRO] });
  const { reason, events } = explored(crawl);
  expect(reason).toBe("explored");
  expect(events.map(({ type }) => type)).toEqual(["doorOpened", "took"]);
  expect(explored(crawl)).toMatchObject({ reason: "explored", trail: [] });
});

test("what doesn't fit is left alone, until there is room", () => {
  const crawl = crawlOf(TWO_ROOMS, { cast: [GYRO] });
  crawl.gear.limitGrams = 0;
  expect(explored(crawl).reason).toBe("explored");
  expect(kindsIn(crawl)).toEqual(["airlock", "log"]);
  expect(goTo(crawl, 8, 1).reason).toBe("arrived");
  crawl.gear.limitGrams = 25_000;
  expect(ofType(explored(crawl).events, "took")).toHaveLength(1);
});

test("only what you have seen can be gone to, and a log only until it is read", () => {
  const crawl = crawlOf(TWO_ROOMS, { cast: [GYRO] });
  expect(kindsIn(crawl)).toEqual(["airlock"]);
  expect(goTo(crawl, 8, 1)).toMatchObject({ reason: "noWay", trail: [] });
  goTo(crawl, 4, 1);
  expect(destinationsInWreck(crawl).map(({ steps }) => steps)).toEqual([4, 6, 4]);
  expect(ofType(goTo(crawl, 10, 1).events, "logRead")).toHaveLength(1);
  expect(kindsIn(crawl)).toEqual(["airlock"]);
});

test("going to the airlock stops beside it", () => {
  const crawl = crawlOf(TWO_ROOMS, { cast: [GYRO] });
  explored(crawl);
  expect(goTo(crawl, 0, 1)).toMatchObject({ reason: "besideExit", events: [] });
  expect(crawl.player.x).toBe(1);
});

test("a monster stops you as it appears, and then you won't set off", () => {
  const crawl = crawlOf(TWO_ROOMS, { cast: ["rust-mite"], asleep: true });
  const { reason, events } = explored(crawl);
  expect([reason, events.at(-1).type, crawl.player.x]).toEqual(["interrupted", "spotted", 3]);
  const refusal = { reason: "threat", name: "rust-mite", trail: [] };
  expect(explored(crawl)).toMatchObject(refusal);
  expect(goTo(crawl, 1, 1)).toMatchObject(refusal);
});

test("a monster that can't get at you is no bar", () => {
  const picture = `
    #########
    0@...|.1#
    #########`;
  expect(goTo(crawlOf(picture, { cast: ["rust-mite"] }), 4, 1).reason).toBe("arrived");
});

test("being hurt stops you at once", () => {
  const crawl = crawlOf(TWO_ROOMS, { cast: [GYRO] });
  crawl.player.bleeding = 2;
  expect(explored(crawl)).toMatchObject({ reason: "interrupted", trail: [{ x: 2, y: 1 }] });
});

test("a fire is given a wide berth, or else not passed", () => {
  const hall = crawlOf(`
    #########
    0@......#
    #.......#
    #.......#
    #########`);
  hall.fires.push({ x: 4, y: 1, turns: 99 });
  const { reason, trail } = goTo(hall, 7, 1);
  expect([reason, trail.find(({ x }) => x === 4).y]).toEqual(["arrived", 3]);
  expect(goTo(hall, 5, 1)).toMatchObject({ reason: "hazard", trail: [] });
  hall.fires.push({ x: 4, y: 3, turns: 99 });
  expect(goTo(hall, 1, 1)).toMatchObject({ reason: "hazard", trail: [] });
});

test("a sentry's line is avoided by the long way round, and if there is none you stop short", () => {
  const wreckWith = (south) =>
    knowingAll(
      crawlOf(
        `#########
         ####1####
         ####.####
         ####.####
         0@......#
         #.#####.#
         #.#####.#
         #...${south}...#
         #########`,
        { cast: ["bulkhead-sentry"] },
      ),
    );
  const round = goTo(wreckWith("."), 7, 4);
  expect([round.reason, round.events]).toEqual(["arrived", []]);
  expect(round.trail).toContainEqual({ x: 4, y: 7 });
  const through = wreckWith("#");
  expect(goTo(through, 7, 4)).toMatchObject({
    reason: "covered",
    step: { x: 1, y: 0 },
    events: [],
  });
  expect(goTo(through, 7, 4)).toMatchObject({ reason: "covered", trail: [] });
});

test("exploring alone finishes wrecks with no monsters, and leads back to the airlock", () => {
  for (let seed = 0; seed < 20; seed++) {
    const crawl = followTipOff(newVoyage(String(seed), CAPTAIN));
    crawl.monsters = [];
    crawl.gear.limitGrams = Infinity;
    expect(explored(crawl).reason).toBe("explored");
    expect(exploredShare(crawl)).toBe(1);
    expect(crawl.piles).toEqual([]);
    expect(take(crawl, goInWreck(crawl, crawl.wreck.airlock)).reason).toBe("besideExit");
    expect(stepsBetween(crawl.player, crawl.wreck.airlock)).toBe(1);
  }
}, 60_000);
