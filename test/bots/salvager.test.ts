import { expect, test } from "bun:test";
import { TILES } from "../../src/content/tiles.ts";
import { Dice } from "../../src/core/dice.ts";
import { beginCrawl } from "../../src/game/crawl/begin.ts";
import { play } from "../../src/game/crawl/play.ts";
import { isDisguised } from "../../src/game/crawl/terrain.ts";
import { lookAround } from "../../src/game/crawl/vision.ts";
import { gramsOf, startingGear } from "../../src/game/items/gear.ts";
import { hasSeen } from "../../src/game/turns/memory.ts";
import { shareOf } from "../game/crawl/fixture.ts";
import { careful, newcomer, reckless, veteran } from "./salvager.ts";
import { duelAll, MATCHES, standings } from "./wrecks/duels.ts";
import { goodGear } from "./wrecks/outfits.ts";
import { FIRST_WRECKS, SITES, salvage, visit, wearDown } from "./wrecks/visits.ts";

const SEEDS = ["1", "2", "3"];

/** The crawl with its dice, and all that is out of sight, taken away or put back as last seen. */
function asKnown(crawl) {
  const sight = lookAround(crawl);
  const { wreck, lastSeen, memory } = crawl;
  const rows = lastSeen.deck.rows.map((row, y) =>
    row.replace(/./g, (code, x) => (hasSeen(memory, x, y) ? code : TILES.floor.code)),
  );
  const deck = { ...wreck.deck, rows };
  const piles = structuredClone(lastSeen.piles);
  const monsters = crawl.monsters.filter(({ x, y }) => sight.has(x, y));
  return {
    ...crawl,
    dice: undefined,
    memory: [...memory],
    wreck: { ...wreck, deck },
    lastSeen: { deck, piles },
    piles: piles.filter((pile) => !monsters.some((one) => isLure(one, pile))),
    monsters,
  };
}

function isLure(monster, { x, y }) {
  return isDisguised(monster) && monster.x === x && monster.y === y;
}

test.each([
  ["careful", careful],
  ["veteran", veteran],
  ["newcomer", newcomer],
  ["reckless", reckless],
])("the %s bot acts the same when all that it can't see is taken away", (_, bot) => {
  const boarder = { gear: goodGear("1"), lore: {} };
  const crawl = beginCrawl(SITES.wreck("1", 3), boarder, Dice.at("1", "test"));
  for (let isOver = false; !isOver && crawl.turn < 150; ) {
    const command = bot(crawl);
    expect(bot(asKnown(crawl))).toEqual(command);
    isOver = play(crawl, command).some(({ type }) => type === "ended");
  }
  expect(crawl.kills).toBeGreaterThan(0);
});

test.each([careful, newcomer])("the first steps lead to a wreck that is worth the risk", (bot) => {
  const { isOut, explored, haul } = salvage(FIRST_WRECKS["first steps"]("1"), bot);
  expect(isOut).toBe(true);
  expect(explored).toBeGreaterThan(0.9);
  expect(haul).toBeGreaterThan(200);
});

test("good gear fits in a starting pack, and sees more of a deadly ruin", () => {
  const seen = (gearOf) =>
    SEEDS.map((seed) => visit(seed, SITES.ruin(seed, 5), gearOf(seed), veteran).explored > 0.8);
  expect(gramsOf(goodGear("1").stacks)).toBeLessThan(startingGear().limitGrams);
  expect(shareOf(seen(goodGear))).toBeGreaterThan(shareOf(seen(() => startingGear())));
});

test("sleeping between fights doesn't tame a deadly wreck", () => {
  expect(wearDown("1", 5).isCleared).toBe(false);
});

test("what is best against a wraith isn't best against a sentry", () => {
  const matches = MATCHES.filter(
    ({ setting, monster }) =>
      setting === "three at once" && ["choir-wraith", "bulkhead-sentry"].includes(monster),
  );
  const rolls = SEEDS.map((seed) => duelAll(seed, matches));
  const wins = standings(rolls, matches).map(({ bestIn }) => bestIn.length);
  expect(Math.max(...wins)).toBe(1);
});
