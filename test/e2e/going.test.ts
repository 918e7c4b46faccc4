import { afterEach, expect, test } from "bun:test";
import { isShop } from "../../src/game/town/shops.ts";
import { visitOf } from "../../src/game/town/visit.ts";
import { crawlOf, salvage } from "../game/crawl/fixture.ts";
import { ashore } from "../game/town/visits.ts";
import { beginner, saveAll } from "./careers.ts";
import { allowForBusyMachines, cleanUp, launch, makeHome } from "./harness.ts";

allowForBusyMachines();
afterEach(cleanUp);

async function resume(voyage, hint = "G go to") {
  const home = makeHome();
  saveAll(home, voyage);
  const game = await launch({ home });
  game.press("enter");
  await game.waitFor(hint);
  return game;
}

function inCorridor(length) {
  const wall = "#".repeat(length + 6);
  const picture = [wall, `0@.+${".".repeat(length)}1#`, wall].join("\n");
  return { ...beginner("Tester"), crawl: crawlOf(picture, { cast: [salvage("star-gyro")] }) };
}

test("explore a wreck, go back to its airlock, and go to a cell", async () => {
  const game = await resume(inCorridor(20));
  game.press("o");
  await game.waitFor("nothing left to explore");
  await game.waitFor("Turn 24 ");
  game.press("G");
  await game.waitFor("24 steps");
  game.press("a");
  await game.waitFor("You are at the airlock");
  game.press("G", "x", "L", "enter");
  await game.waitFor("Turn 52 ");
});

test("hover over a monster for your odds, and click twice to shoot at it", async () => {
  const crawl = crawlOf("########\n0@....1#\n########", { cast: ["bilge-hound"], asleep: true });
  const game = await resume({ ...beginner("Tester"), crawl }, "f fire");
  const you = game.find("@");
  const hound = { x: you.x + 5, y: you.y };
  game.hover(hound);
  await game.waitFor("kills you in");
  game.click(hound);
  await game.waitFor("Chance to hit");
  game.click(hound);
  await game.waitFor("5 of 6 loaded");
});

test("a key that does nothing else stops you", async () => {
  const game = await resume(inCorridor(60));
  game.press("o", "z");
  await Bun.sleep(1500);
  expect(game.emulator.rows().join("\n")).toMatch(/Turn \d /);
});

test("go to a shop's counter, from there to your ship, and on to its lockers", async () => {
  const voyage = ashore();
  const { town, acquaintance } = visitOf(voyage);
  acquaintance.found = town.buildings.filter(isShop).map(({ id }) => id);
  const game = await resume(voyage);
  game.press("G", "t");
  await game.waitFor("esc leave");
  game.press("esc");
  await game.waitFor("G go to");
  game.press("G", "b");
  await game.waitFor("c character");
  game.press("G", "l");
  await game.waitFor("What you stow here");
});
