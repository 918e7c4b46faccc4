import { expect, test } from "bun:test";
import { pointOf } from "../../../src/core/geometry.ts";
import { followTipOff } from "../../../src/game/voyage/boarding.ts";
import { setTile } from "../../../src/world/derelict/deck.ts";
import { beginner } from "../../e2e/careers.ts";
import { crawlOf, salvage } from "../../game/crawl/fixture.ts";
import { onFoot } from "./rig.ts";

const ROOM = `#########
              #...1...#
              #.......+
              #.....2.#
              0.@.....#
              #########`;
const CAST = ["bilge-hound", salvage("star-gyro")];

function aboard(picture, options, settings) {
  const crawl = crawlOf(picture, options);
  const voyage = { ...beginner("Tester"), crawl };
  return { crawl, voyage, game: onFoot(voyage, settings) };
}

test("the surroundings are told threats first, then things, doors and the way out", () => {
  const { status, items } = aboard(ROOM, { cast: CAST }).game.narration();
  expect(items).toEqual([
    "bilge-hound, 3 north 2 east, hunting",
    expect.stringMatching(/^star.gyro, 1 north 4 east, [\d.]+ kg$/),
    "door, 2 north 6 east",
    "airlock, 2 west, 2 steps",
  ]);
  expect(status[0]).toBe("Health 24 of 24");
  expect(status.at(-1)).toBe("Open every way but south, south-east and south-west");
});

test("the list of what is in sight closes with a monster a step at a time, and hits it", () => {
  const { crawl, game } = aboard(ROOM, { cast: ["rust-mite"], asleep: true });
  game.press("v", "enter");
  expect(crawl.turn).toBe(1);
  for (let blow = 0; blow < 12 && crawl.kills === 0; blow++) game.press("v", "enter");
  expect(crawl.kills).toBe(1);
});

test("looking and aiming give the odds in words, and at 80x24 nothing of them is lost", () => {
  const { game } = aboard(ROOM, { cast: CAST }, { width: 80, height: 24 });
  game.press("x");
  const words = game.narration().items.join("\n");
  expect(words).toMatch(/^bilge-hound, \d+\/\d+, 3 north 2 east/);
  for (const text of [words, game.screen()])
    expect(text).toMatch(/untried.*may kill in.*untried.*may kill in.*kills you in/s);
  game.press("esc", "f");
  expect(game.narration().items[1]).toMatch(/^Chance to hit, \d+%$/);
});

test("a steady hand's spread is given to a tenth of a degree", () => {
  const { crawl, game } = aboard(ROOM, { cast: CAST });
  crawl.boons = { ...crawl.boons, aim: 0.2 };
  game.press("f");
  expect(game.screen()).toContain("±5.6° at 4 cells");
});

test("the odds past cover add up as they are shown", () => {
  const picture = `############
                   #..........#
                   0@..1...2..#
                   ############`;
  const { game } = aboard(picture, { cast: ["bulkhead-sentry", "vac-husk"] });
  game.press("f", "tab", "k");
  expect(game.screen()).toMatch(/Chance to hit +18%.*7 cells +57%.*less cover +-39%/s);
});

test("hovering shows the way and what is there; a click goes, and a key clears it", () => {
  const { crawl, game } = aboard(ROOM, { cast: [] });
  game.hover({ x: 8, y: 2 });
  expect(game.screen().match(/•/g)).toHaveLength(4);
  expect(game.screen()).toMatch(/\[\+.* Door/);
  game.press("z");
  expect(game.screen()).not.toContain("•");
  game.click({ x: 7, y: 1 });
  expect(pointOf(crawl.player)).toEqual({ x: 7, y: 1 });
});

test("a monster's tooltip hides neither it nor you", () => {
  const hall = `${"#".repeat(80)}\n0${".".repeat(64)}@......1......#\n${"#".repeat(80)}`;
  const { game } = aboard(hall, { cast: CAST });
  game.hover({ x: 72, y: 1 });
  expect(game.screen()).toMatch(/bilge-hound +8\/8 .*@•+\[h\]/);
});

test("a click aims at a far monster, and another fires; with it in sight you go one step", () => {
  const { crawl, game } = aboard(ROOM, { cast: CAST, asleep: true });
  game.click({ x: 4, y: 1 });
  expect([game.title(), crawl.turn]).toEqual(["Aiming", 0]);
  game.click({ x: 4, y: 1 });
  expect(game.narration().status[1]).toMatch(/5 of 6 loaded/);
  game.click({ x: 7, y: 4 });
  expect(pointOf(crawl.player)).toEqual({ x: 3, y: 4 });
});

test("a click on the airlock leaves only when you say so", () => {
  const { voyage, game } = aboard(ROOM, { cast: [] });
  game.click({ x: 0, y: 4 });
  game.click({ x: 0, y: 4 });
  expect(game.title()).toBe("Leave the wreck?");
  game.press("enter");
  expect(voyage.crawl.player).toMatchObject({ x: 1, y: 4 });
  game.click({ x: 0, y: 4 });
  game.press("y");
  expect(voyage.crawl).toBeFalsy();
});

test("what changes out of sight is shown only when you see it again", () => {
  const hall = `#########\n0@..'...#\n#########`;
  const { crawl, game } = aboard(hall, {});
  game.press("l", "l", "c");
  const before = game.screen();
  setTile(crawl.wreck.deck, 7, 1, "door");
  crawl.piles.push({ x: 6, y: 1, stacks: [{ item: CAST[1], count: 1, wasYours: false }] });
  game.press("c");
  const mapRow = (screen) =>
    screen
      .split("\n")
      .find((row) => row.includes("@"))
      .slice(0, 90);
  expect(mapRow(game.screen())).toBe(mapRow(before));
  game.press("G");
  expect(game.screen()).not.toContain("gyro");
  game.press("esc", "l");
  expect(mapRow(game.screen())).toMatch(/@..[^·]\+/);
});

test("with reduced motion nothing moves, and without it a trip takes ticks", () => {
  for (const reducedMotion of [true, false]) {
    const { game } = aboard(ROOM, { cast: [] }, { reducedMotion });
    game.click({ x: 7, y: 1 });
    expect(game.stage.isMoving()).toBe(!reducedMotion);
    game.stage.press({ name: "z", text: "" }, false);
    game.press("f", "k", "f");
    expect(game.stage.isMoving()).toBe(!reducedMotion);
  }
});

test("a wreck can be cleared and left by its words, with o, v and G", () => {
  const voyage = beginner("Tester");
  const crawl = followTipOff(voyage);
  const game = onFoot(voyage);
  const lastSaid = () => voyage.messages.at(-1)?.line[0].text ?? "";
  for (let key = 0; key < 400 && !lastSaid().includes("nothing left"); key++) {
    const [first] = game.narration().items;
    crawl.player.health = 24;
    if (/hunting|dormant|stirring|reeling|burning|bleeding/.test(first)) game.press("v", "enter");
    else game.press("o");
  }
  expect(lastSaid()).toContain("nothing left to explore");
  expect(crawl.kills).toBeGreaterThan(0);
  game.press("G", "a");
  expect(game.narration().items.at(-1)).toMatch(/^airlock, 1 .*1 step$/);
}, 30_000);
