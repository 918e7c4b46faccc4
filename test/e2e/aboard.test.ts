import { afterEach, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { gearWith, names } from "../game/items/holdings.ts";
import { salvage, weapon } from "../world/gear/things.ts";
import { beginner, saveAll } from "./careers.ts";
import { allowForBusyMachines, cleanUp, launch, makeHome } from "./harness.ts";

allowForBusyMachines();
afterEach(cleanUp);

/** The pack is listed as: torch, rivet gun, cleaver, medpatches, power cells. */
function savedAboard(whereabouts = {}) {
  const home = makeHome();
  const voyage = {
    ...beginner("Wren"),
    gear: gearWith([weapon("cleaver"), [salvage("power-cell"), 4]]),
  };
  Object.assign(voyage.whereabouts, whereabouts);
  const [file] = saveAll(home, voyage);
  return { home, saved: () => JSON.parse(readFileSync(file, "utf8")) };
}

async function aboard(options) {
  const game = await launch(options);
  game.press("enter");
  await game.waitFor("Airlock");
  return game;
}

test.each([
  { width: 120, height: 40, kitty: true },
  { width: 80, height: 24, kitty: false },
])("what you leave on the deck is there tomorrow, and so are you (%j)", async (terminal) => {
  const { home, saved } = savedAboard();
  const game = await aboard({ home, ...terminal });
  game.type("Hhi");
  await game.waitFor(/PACK.*LOCKERS/);
  game.type("GD3Gdql");
  await game.waitFor("doorway");
  await game.quit();
  expect(names(saved().ship.piles[0].stacks)).toEqual(["4 power cells", "cleaver"]);

  const tomorrow = await aboard({ home, ...terminal });
  tomorrow.type("H");
  await tomorrow.waitFor("You left 4 power cells and a cleaver here.");
  tomorrow.type("g");
  await tomorrow.waitFor("Everything");
  // Without releases, the same key again at once would be taken for one held down.
  await Bun.sleep(150);
  tomorrow.type("g");
  await tomorrow.waitFor("You pick up 4 power cells.");
  await tomorrow.quit();
  expect(saved().ship.piles).toEqual([]);
});

test("the menu tells you the way, and takes off", async () => {
  const { home, saved } = savedAboard();
  const game = await aboard({ home });
  game.press("esc");
  await game.waitFor("The airlock Θ is 55 steps away: go aft ←");
  game.press("t");
  await game.waitForGone("Paused");
  await game.quit();
  expect(saved().whereabouts).toMatchObject({ isLanded: false, post: { at: "helm" } });
});

test("landed, the airlock leads to the city", async () => {
  const { home, saved } = savedAboard();
  const game = await aboard({ home });
  game.type("HHHHh");
  await game.waitForGone("WALK INTO");
  await game.quit();
  expect(saved().whereabouts.post).toMatchObject({ at: "town", building: null });
});

test("in space the airlock stays shut, and the seat gives you the controls", async () => {
  const { home, saved } = savedAboard({ isLanded: false });
  const game = await aboard({ home });
  game.type("HHHHh");
  await game.waitFor(/Airlock +1 step/);
  game.type("LLLLl");
  await game.waitForGone("WALK INTO");
  await game.quit();
  expect(JSON.stringify(saved().messages)).toContain("vacuum");
  expect(saved().whereabouts.post).toEqual({ at: "helm" });
});

test("the weapons locker opens the lockers", async () => {
  const { home } = savedAboard({ post: { at: "aboard", x: 52, y: 13 } });
  const game = await aboard({ home });
  game.press("up");
  await game.waitFor(/PACK.*LOCKERS/);
  expect(game.screen).toContain("cleaver");
});
