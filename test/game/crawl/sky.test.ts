import { expect, test } from "bun:test";
import { NO_BOONS } from "../../../src/content/sky/boons.ts";
import { shotAt } from "../../../src/game/crawl/attacks.ts";
import { play } from "../../../src/game/crawl/play.ts";
import { reboard, remainsOf } from "../../../src/game/crawl/remains.ts";
import { lampRadius } from "../../../src/game/crawl/vision.ts";
import { ofType } from "../events.ts";
import { crawlOf, fireAt, go, wait } from "./fixture.ts";

function under(mood, picture, options) {
  const crawl = crawlOf(picture, { cast: ["rust-mite"], ...options });
  crawl.omen = mood ? { mood, name: "the Knocking" } : null;
  return crawl;
}

/** How many of a long row of sleepers behind a door one shot wakes. */
function wokenBy(mood, boons) {
  const wall = "#".repeat(64);
  const crawl = under(mood, `${wall}\n0@+${"1".repeat(60)}#\n${wall}`, { asleep: true });
  Object.assign(crawl.boons, boons);
  return ofType(fireAt(crawl, { x: 2, y: 1 }), "did").length;
}

test("noise carries twice as far when stirred, half as far when quiet, and less with stealth", () => {
  const steps = wokenBy(undefined) + 1;
  expect(wokenBy("stirred") + 1).toBe(2 * steps);
  expect(wokenBy("quiet") + 1).toBe(Math.round(steps / 2));
  expect(wokenBy(undefined, { stealth: 0.3 }) + 1).toBe(Math.round(steps * 0.7));
});

test("stirred monsters hit 1 harder", () => {
  const rolls = (mood) =>
    ofType(wait(under(mood, "####\n0@1#\n####"), 4), "hurt").map(({ roll }) => roll);
  expect(rolls(undefined).length).toBeGreaterThan(0);
  expect(rolls("stirred")).toEqual(rolls(undefined).map((roll) => roll + 1));
});

test("quiet sleepers let you come to 4 steps off, and wake at 3", () => {
  const crawl = under("quiet", "#########\n0@.....1#\n#########", { asleep: true });
  go(crawl, "east", "east");
  expect(crawl.monsters[0].awareness).toBe("dormant");
  go(crawl, "east");
  expect(crawl.monsters[0].awareness).toBe("stirring");
});

test("a birth sign's boons come aboard with you", () => {
  const plain = crawlOf("####\n0@.#\n####");
  const boons = { ...NO_BOONS, health: 3, lamp: 3, aim: 0.2, medpatch: 3 };
  const blessed = reboard(remainsOf(plain), { ...plain, boons });
  const spreadOf = (crawl) => shotAt(crawl, { x: 2, y: 1 }).gun.spread;
  expect(blessed.player.health).toBe(27);
  expect(lampRadius(blessed)).toBe(lampRadius(plain) + 3);
  expect(spreadOf(blessed)).toBeCloseTo(spreadOf(plain) * 0.8);
  blessed.player.health = 13;
  play(blessed, { type: "patch" });
  expect(blessed.player.health).toBe(26);
});
