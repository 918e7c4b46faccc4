import { describe, expect, test } from "bun:test";
import { DIRECTIONS } from "../../../src/core/geometry.ts";
import { exploredShare } from "../../../src/game/crawl/explored.ts";
import { play } from "../../../src/game/crawl/play.ts";
import { lookAround } from "../../../src/game/crawl/vision.ts";
import { gramsOf } from "../../../src/game/items/gear.ts";
import { hasSeen } from "../../../src/game/turns/memory.ts";
import { ofType } from "../events.ts";
import { armour, crawlOf, deeds, fireAt, go, salvage, wait, weapon } from "./fixture.ts";

const ROOM = `
  #####
  #...#
  #.@.#
  #...#
  #####`;

const run = (crawl, way) => play(crawl, { type: "run", step: DIRECTIONS[way] });
const indexOf = (crawl, kind) => crawl.gear.stacks.findIndex(({ item }) => item.kind === kind);

describe("stepping", () => {
  test.each(Object.entries(DIRECTIONS))("%s takes a turn", (way, step) => {
    const crawl = crawlOf(ROOM);
    go(crawl, way);
    expect(crawl).toMatchObject({ turn: 1, player: { x: 2 + step.x, y: 2 + step.y } });
  });

  test("into a bulkhead, or between two diagonal ones, costs nothing", () => {
    const crawl = crawlOf(`
      ####
      #@##
      ##.#
      ####`);
    expect(go(crawl, "east", "southEast")).toEqual([
      { type: "bumped", tile: "wall" },
      { type: "refused", reason: "squeeze" },
    ]);
    expect(crawl).toMatchObject({ turn: 0, player: { x: 1, y: 1 } });
  });

  test("into a door opens it and shows what is behind, and it can be shut again", () => {
    const crawl = crawlOf("#@+..#");
    expect(hasSeen(crawl.memory, 4, 0)).toBe(false);
    go(crawl, "east");
    expect(crawl).toMatchObject({ turn: 1, player: { x: 1 } });
    expect(hasSeen(crawl.memory, 4, 0)).toBe(true);
    play(crawl, { type: "closeDoor" });
    expect(crawl.wreck.deck.rows).toEqual(["#.+..#"]);
    expect(play(crawl, { type: "closeDoor" })).toEqual([{ type: "refused", reason: "noDoor" }]);
  });

  test("into a terminal reads its log, for free", () => {
    const crawl = crawlOf("#?@?#");
    expect(go(crawl, "east", "east")).toContainEqual({ type: "logRead", index: 1 });
    expect(crawl).toMatchObject({ turn: 0, logsRead: [1] });
  });

  test("into the airlock ends the crawl before anything can strike", () => {
    const crawl = crawlOf("0@1#", { cast: ["bilge-hound"] });
    expect(go(crawl, "west")).toEqual([{ type: "ended", ending: "left" }]);
  });
});

describe("running", () => {
  const CORRIDOR = `
    ######+####.####
    #@............0#
    ################`;

  test("stops beside a door, at a turning, and short of the airlock", () => {
    const crawl = crawlOf(CORRIDOR);
    const stops = [1, 2, 3].map(() => run(crawl, "east") && crawl.player.x);
    expect(stops).toEqual([6, 11, 13]);
  });

  test("stops as soon as a monster comes into view, and is one step while it is", () => {
    const crawl = crawlOf(`#@${".".repeat(24)}1#`, { cast: ["brood-nest"], asleep: true });
    expect(ofType(run(crawl, "east"), "spotted")).toHaveLength(1);
    expect(crawl.player.x).toBe(11);
    run(crawl, "east");
    expect(crawl.player.x).toBe(12);
  });
});

describe("the lamp", () => {
  test("reaches 15 cells across and 8 down", () => {
    const rows = Array.from({ length: 12 }, () => ".".repeat(20));
    const sight = lookAround(crawlOf([`.@${".".repeat(18)}`, ...rows].join("\n")));
    expect([sight.has(16, 0), sight.has(17, 0)]).toEqual([true, false]);
    expect([sight.has(1, 8), sight.has(1, 9)]).toEqual([true, false]);
  });

  test("counts what it has shown", () => {
    expect(exploredShare(crawlOf("#@..+....#"))).toBe(0.5);
  });
});

describe("sleepers", () => {
  const CORNER = `
    ########
    #.....1#
    #.######
    #@######
    ########`;

  test("stay put until seen, give you a turn, then hunt you round corners", () => {
    const crawl = crawlOf(CORNER, { cast: ["rust-mite"], asleep: true });
    const [mite] = crawl.monsters;
    wait(crawl, 5);
    expect(mite).toMatchObject({ awareness: "dormant", x: 6 });
    expect(deeds(go(crawl, "north", "north"))).toEqual(["wakes"]);
    expect(mite).toMatchObject({ awareness: "stirring", x: 6 });
    go(crawl, "south", "south");
    wait(crawl, 3);
    expect(mite).toMatchObject({ awareness: "hunting", x: 1, y: 2 });
  });

  test.each([
    ["rivet-gun", "hunting"],
    ["needler", "dormant"],
  ])("out of sight, a shot from a %s leaves one %s", (gun, awareness) => {
    const crawl = crawlOf(CORNER, { cast: ["rust-mite"], using: [weapon(gun)], asleep: true });
    fireAt(crawl, { x: 1, y: 4 });
    expect(crawl.monsters[0].awareness).toBe(awareness);
  });

  test("hear through a door but not through a bulkhead", () => {
    const crawl = crawlOf("#1#.@.+1#", { cast: ["rust-mite"], asleep: true });
    fireAt(crawl, { x: 3, y: 0 });
    expect(crawl.monsters.map((mite) => mite.awareness)).toEqual(["dormant", "hunting"]);
  });
});

describe("things", () => {
  test("are picked up by walking over them, while they fit", () => {
    const crawl = crawlOf("#@11#", { cast: [salvage("hull-plates")] });
    expect(ofType(go(crawl, "east"), "took")).toHaveLength(1);
    expect(go(crawl, "east")).toMatchObject([{ type: "itemRefused", reason: "packFull" }]);
    expect(gramsOf(crawl.gear.stacks)).toBe(16_200);
    expect(crawl.piles).toMatchObject([{ x: 3, stacks: [{ count: 1 }] }]);
  });

  test("that you put down stay down until you take them, and neither takes a turn", () => {
    const crawl = crawlOf("#@.#");
    play(crawl, { type: "drop", index: indexOf(crawl, "medpatch"), count: 1 });
    expect(crawl.turn).toBe(0);
    expect(go(crawl, "east", "west")).toMatchObject([{ type: "underfoot" }]);
    play(crawl, { type: "take", index: 0, count: 1 });
    expect(crawl).toMatchObject({ turn: 2, piles: [] });
  });

  test("take a turn to ready, wear and take off, and none to be refused", () => {
    const crawl = crawlOf("#@12#", { cast: [weapon("cleaver"), armour("vac-helmet")] });
    go(crawl, "east", "east");
    play(crawl, { type: "ready", index: indexOf(crawl, "cleaver") });
    play(crawl, { type: "wear", index: indexOf(crawl, "vac-helmet") });
    play(crawl, { type: "takeOff", index: indexOf(crawl, "vac-helmet") });
    play(crawl, { type: "wear", index: indexOf(crawl, "cleaver") });
    expect(crawl.turn).toBe(5);
  });

  test("a medpatch heals 10, stops bleeding and smothers flames", () => {
    const crawl = crawlOf(ROOM);
    expect(play(crawl, { type: "patch" })).toMatchObject([{ reason: "unhurt" }]);
    Object.assign(crawl.player, { health: 3, bleeding: 2, burning: 2 });
    play(crawl, { type: "patch" });
    expect(crawl).toMatchObject({ turn: 1, player: { health: 13, bleeding: 0, burning: 0 } });
    play(crawl, { type: "patch" });
    expect(play(crawl, { type: "patch" })).toMatchObject([{ reason: "noMedpatch" }]);
  });

  test("food heals a point every three turns, and nothing else does", () => {
    const crawl = crawlOf("#@1#", { cast: [{ category: "food", kind: "ration-bar" }] });
    go(crawl, "east");
    const eat = () => play(crawl, { type: "eat", index: indexOf(crawl, "ration-bar") });
    expect(eat()).toMatchObject([{ reason: "unhurt" }]);
    crawl.player.health = 10;
    eat();
    wait(crawl, 4);
    expect(crawl.player.health).toBe(12);
    wait(crawl, 50);
    expect(crawl.player.health).toBe(14);
  });
});
