import { expect, test } from "bun:test";
import { Dice } from "../../../src/core/dice.ts";
import { cellsOf, DIRECTIONS } from "../../../src/core/geometry.ts";
import { beginCrawl } from "../../../src/game/crawl/begin.ts";
import { play } from "../../../src/game/crawl/play.ts";
import { lookAround, monstersInSight } from "../../../src/game/crawl/vision.ts";
import { startingGear } from "../../../src/game/items/gear.ts";
import { hasSeen } from "../../../src/game/turns/memory.ts";
import { kindAt } from "../../../src/world/derelict/deck.ts";
import { tipOffDerelict } from "../../../src/world/derelict/generate.ts";
import { crawlOf, deeds, fireAt } from "./fixture.ts";

const runEast = (crawl) => play(crawl, { type: "run", step: DIRECTIONS.east });

test("you come aboard in the lock's open doorway, with a room in view and no monster", () => {
  for (let n = 1; n <= 40; n++) {
    const boarder = { gear: startingGear(), lore: {} };
    const crawl = beginCrawl(tipOffDerelict("9", n), boarder, Dice.at("9", "play"));
    const { wreck, player, memory } = crawl;
    const inside = wreck.rooms.filter(({ kind }) => kind !== "airlock").flatMap(cellsOf);
    expect(kindAt(wreck.deck, player.x, player.y)).toBe("open-door");
    expect(inside.filter(({ x, y }) => hasSeen(memory, x, y)).length).toBeGreaterThan(3);
    expect(monstersInSight(crawl, lookAround(crawl))).toEqual([]);
  }
});

test("a viewport stops noise as a bulkhead does", () => {
  const crawl = crawlOf("#.@|1#", { cast: ["rust-mite"], asleep: true });
  expect(deeds(fireAt(crawl, { x: 1, y: 0 }))).toEqual([]);
});

test("a run stops at a turning between viewports", () => {
  const crawl = crawlOf("#|||.||##\n#@......#\n#########");
  runEast(crawl);
  expect(crawl.player.x).toBe(4);
});

test("a run isn't stopped by what happens unseen and unheard", () => {
  const crawl = crawlOf("#@........#.1.#", { cast: ["brood-nest"] });
  runEast(crawl);
  expect(crawl.monsters.length).toBeGreaterThan(1);
  expect(crawl.player.x).toBe(9);
});
