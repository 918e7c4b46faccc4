import { describe, expect, test } from "bun:test";
import { shotAt } from "../../../src/game/crawl/attacks.ts";
import { play } from "../../../src/game/crawl/play.ts";
import { oddsOf } from "../../../src/game/crawl/shooting.ts";
import { ofType } from "../events.ts";
import { crawlOf, effects, fireAt, shareOf, trials, wait, weapon } from "./fixture.ts";

const oddsAt = (crawl, cell) => oddsOf(crawl, shotAt(crawl, cell));
const yourHits = (events) => ofType(events, "hit").filter((hit) => hit.isYours);

describe("the odds shown are the real rate", () => {
  const OPEN = `
    ...........
    ...........
    .@.......1.
    ...........
    ...........`;
  const COVER = `
    .@......
    ....I...
    ........
    .......1`;
  const CROWD = `
    .........
    .@.......
    .....2...
    .......1.`;

  test.each([
    ["in the open", "rivet-gun", OPEN],
    ["on a slant, past a pillar", "rivet-gun", COVER],
    ["past another monster", "slug-revolver", CROWD],
    ["with five pellets", "scattergun", COVER],
  ])("%s", (_, gun, picture) => {
    const setUp = (seed) =>
      crawlOf(picture, { cast: ["brood-nest", "bulkhead-sentry"], using: [weapon(gun)], seed });
    const { any } = oddsAt(setUp(0), setUp(0).monsters[0]);
    const landed = trials(1500, (seed) => {
      const crawl = setUp(seed);
      return yourHits(fireAt(crawl, crawl.monsters[0])).some(
        (hit) => hit.monster.kind === "brood-nest",
      );
    });
    expect(any).toBeWithin(0.1, 0.9);
    expect(Math.abs(shareOf(landed) - any)).toBeLessThan(0.04);
  });

  test("for one pellet they are exactly that pellet's, so that both round alike", () => {
    const crawl = crawlOf(COVER);
    const cells = [0, 1, 2, 3].flatMap((y) => [3, 5, 6, 7].map((x) => ({ x, y })));
    const odds = cells.map((cell) => oddsAt(crawl, cell));
    expect(odds.map(({ any }) => any)).toEqual(odds.map(({ each }) => each));
  });

  test("they fall with distance, to nothing beyond the gun's range", () => {
    const crawl = crawlOf(`.@${".".repeat(12)}`);
    const odds = [1, 4, 6, 9, 10].map((cells) => oddsAt(crawl, { x: 1 + cells, y: 0 }).inTheOpen);
    expect(odds).toEqual([1, 1, 0.7, 0.45, 0]);
  });
});

test("each pellet strays on its own", () => {
  const picture = [".......", ".......", ".@...1.", ".......", "......."].join("\n");
  const counts = trials(200, (seed) => {
    const crawl = crawlOf(picture, { cast: ["brood-nest"], using: [weapon("scattergun")], seed });
    return yourHits(fireAt(crawl, crawl.monsters[0])).length;
  });
  expect(new Set(counts)).toEqual(new Set([0, 1, 2, 3, 4, 5]));
});

test("a gun empties, and takes a turn to reload", () => {
  const crawl = crawlOf("#@..#");
  const shoot = () => fireAt(crawl, { x: 3, y: 0 });
  expect(play(crawl, { type: "reload" })).toEqual([{ type: "refused", reason: "loaded" }]);
  expect(fireAt(crawl, crawl.player)).toEqual([{ type: "refused", reason: "noAim" }]);
  expect(ofType(trials(6, shoot).flat(), "shot")).toHaveLength(6);
  expect(shoot()).toEqual([{ type: "refused", reason: "empty" }]);
  play(crawl, { type: "reload" });
  expect(crawl.turn).toBe(7);
  expect(ofType(shoot(), "shot")).toHaveLength(1);
});

test.each([
  ["rivet-gun", "cargo-loader", 1],
  ["coil-rifle", "cargo-loader", 2],
  ["rivet-gun", "choir-wraith", 2],
])("a %s fired through a %s hits %i", (gun, first, count) => {
  const crawl = crawlOf("#@12#", { cast: [first, "brood-nest"], using: [weapon(gun)] });
  expect(yourHits(fireAt(crawl, crawl.monsters[1]))).toHaveLength(count);
});

describe("the ship itself", () => {
  test("a shot sets off a fuel drum, which sets off the next and burns what is near", () => {
    const crawl = crawlOf("#@...o.o.1#", { cast: ["brood-nest"] });
    const events = fireAt(crawl, { x: 5, y: 0 });
    expect(ofType(events, "exploded")).toHaveLength(2);
    expect(ofType(events, "hit")).toMatchObject([{ wound: { damageType: "burn" } }]);
    expect(crawl.wreck.deck.rows).toEqual(["#....,.,..#"]);
    expect(crawl.player.health).toBe(24);
  });

  test("a drum two cells off catches you too", () => {
    const events = fireAt(crawlOf("#@.o#"), { x: 3, y: 0 });
    expect(ofType(events, "hurt")[0].cause).toBe("blast");
    expect(effects(events)).toEqual(["alight"]);
  });

  test.each([
    ["flare-pistol", "#...,#"],
    ["rivet-gun", "#...x#"],
  ])("cargo shot with a %s ends as %s", (gun, row) => {
    const crawl = crawlOf("#@..x#", { using: [weapon(gun)] });
    fireAt(crawl, { x: 4, y: 0 });
    wait(crawl, 10);
    expect(crawl).toMatchObject({ fires: [], wreck: { deck: { rows: [row] } } });
  });
});
