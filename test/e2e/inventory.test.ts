import { afterEach, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { gearWith, lockersWith, names } from "../game/items/holdings.ts";
import { armour, salvage, weapon } from "../world/gear/things.ts";
import { beginner, saveAll } from "./careers.ts";
import { allowForBusyMachines, cleanUp, launch, makeHome } from "./harness.ts";

allowForBusyMachines();
afterEach(cleanUp);

/** Listed as: torch, rivet gun, cleaver, medpatches, power cells. */
function savedSalvager() {
  const home = makeHome();
  const gear = gearWith([weapon("cleaver"), [salvage("power-cell"), 4]]);
  const lockers = lockersWith([armour("flak-vest"), salvage("jump-coil")]);
  const [file] = saveAll(home, { ...beginner("Wren"), gear, lockers });
  return { home, saved: () => JSON.parse(readFileSync(file, "utf8")) };
}

async function openInventory(game, beside) {
  game.press("i");
  await game.waitFor(new RegExp(`PACK.*${beside}`));
}

async function boarded(home) {
  const game = await launch({ home });
  game.press("d");
  await game.waitFor("Medpatches");
  return game;
}

test.each([
  { width: 120, height: 40, kitty: true },
  { width: 80, height: 24, kitty: false },
])("what you stow, wear and sort by is there tomorrow (%j)", async (terminal) => {
  const { home, saved } = savedSalvager();
  const game = await launch({ home, ...terminal });
  game.press("enter");
  await openInventory(game, "LOCKERS");
  game.type("G3m");
  await game.waitFor("You stow 3 power cells.");
  game.type("/vest");
  await game.waitFor("Nothing here matches.");
  game.press("enter", "W");
  await game.waitFor("You put on a flak vest.");
  game.type("oO");
  await game.waitFor("Sorted by weight, lightest first.");
  await game.quit();
  expect(names(saved().lockers)).toEqual(["jump coil", "3 power cells"]);

  const tomorrow = await launch({ home, ...terminal });
  tomorrow.press("enter");
  await openInventory(tomorrow, "LOCKERS");
  expect(tomorrow.screen).toContain("by weight ↑");
  expect(tomorrow.screen).toMatch(/WORN.*\n {2}\[ flak vest/);
});

test("in a wreck, dropping is free, and readying takes a turn and closes the panel", async () => {
  const { home, saved } = savedSalvager();
  const game = await boarded(home);
  await openInventory(game, "FLOOR");
  game.type("3Gd");
  await game.waitFor("You put down a cleaver.");
  game.type("lw");
  await game.waitForGone("FLOOR");
  await game.waitFor("You ready a cleaver in place of your cutting torch.");
  await game.quit();
  expect(saved().crawl.turn).toBe(1);
});

test("holding d puts down one stack and no more", async () => {
  const game = await boarded(savedSalvager().home);
  await openInventory(game, "FLOOR");
  game.type("4G");
  game.hold("d");
  game.repeat("d", 20);
  game.release("d");
  game.press("o");
  await game.waitFor("Sorted by weight");
  expect(game.screen).toMatch(/PACK +15\.1 of 25 kg +FLOOR → +0\.2 kg/);
});
