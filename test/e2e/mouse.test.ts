import { afterEach, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { isShop } from "../../src/game/town/shops.ts";
import { visitOf } from "../../src/game/town/visit.ts";
import { ashore } from "../game/town/visits.ts";
import { kept } from "../game/trade/customers.ts";
import { beginner, saveAll } from "./careers.ts";
import { launchWith } from "./config.ts";
import { allowForBusyMachines, cleanUp, launch, makeHome } from "./harness.ts";

allowForBusyMachines();
afterEach(cleanUp);

test("from the title to a sale at a counter, by mouse alone", async () => {
  const voyage = ashore();
  voyage.lockers.push(kept({ category: "salvage", kind: "jump-coil" }));
  const { town, acquaintance } = visitOf(voyage);
  acquaintance.found = town.buildings.filter(isShop).map(({ id }) => id);
  const home = makeHome();
  const [file] = saveAll(home, voyage);
  const game = await launch({ home, width: 80, height: 24 });

  await game.clickOn("carry on");
  await game.clickOn("G go to");
  await game.clickOn("Ore broker");
  await game.clickOn("jump coil (in your ship)");
  await game.waitFor("click again to sell");
  game.click("jump coil (in your ship)");
  await game.waitFor("You sell");
  game.click("esc leave");
  await game.waitFor("G go to");
  game.rightClick();
  await game.clickOn("Save and quit");
  await game.waitFor("carry on");
  const saved = JSON.parse(readFileSync(file, "utf8"));
  expect(saved.lockers).toEqual([]);
  expect(saved.credits).toBeGreaterThan(voyage.credits);
});

test("a character is made, and another deleted, and idle motion sends nothing", async () => {
  const home = makeHome();
  saveAll(home, beginner("Ansel"), beginner("Brida"));
  const game = await launch({ home });
  await game.clickOn("l list");
  await game.waitFor("1 OF 2");
  game.wheel(1);
  await game.waitFor("2 OF 2");

  const before = game.output.length;
  for (let x = 0; x < 100; x++) game.hover({ x, y: 2 });
  await Bun.sleep(200);
  expect(game.output.length).toBe(before);

  game.click("×");
  await game.clickOn("Yes, delete it");
  await game.waitForGone("Ansel");
  game.click({ x: 0, y: 0 });
  await game.waitForGone("CHARACTERS");
  await game.clickOn("n new");
  await game.waitFor("NEW CHARACTER");
  game.click(game.find("HIGH HOUSE") ?? "High House");
  await game.waitFor(/People +High House/);
  game.click("enter start");
  await game.waitFor("esc menu");
});

test("with the mouse off, the terminal is never asked to report it, and clicks do nothing", async () => {
  const game = await launchWith("mouse = false");
  await game.clickOn("n new");
  game.press("?");
  await game.waitFor("KEYS: TITLE");
  expect(game.output).not.toMatch(/\[\?[\d;]*100[0236][\d;]*h/);
});
