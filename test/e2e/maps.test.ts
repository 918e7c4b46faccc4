import { afterEach, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { beaconsInSystem } from "../../src/game/voyage/wrecks.ts";
import { galaxyOf } from "../../src/world/space/galaxy.ts";
import { neighboursOf } from "../../src/world/space/routes.ts";
import { pilot } from "../ui/scenes/maps/rig.ts";
import { saveAll } from "./careers.ts";
import { allowForBusyMachines, cleanUp, launch, makeHome } from "./harness.ts";

allowForBusyMachines();
afterEach(cleanUp);

const SEED = "1312";
const galaxy = galaxyOf(SEED);

async function fly(voyage, terminal) {
  const home = makeHome();
  const [file] = saveAll(home, voyage);
  const game = await launch({ home, ...terminal });
  game.press("enter");
  await game.waitFor("Hold");
  const quit = async () => {
    await game.quit();
    return JSON.parse(readFileSync(file, "utf8"));
  };
  return { game, quit };
}

test.each([
  { width: 120, height: 40, kitty: true },
  { width: 80, height: 24, kitty: false },
])("you travel by one map and jump by the other (%j)", async (terminal) => {
  const voyage = pilot(SEED);
  const { game, quit } = await fly(voyage, terminal);
  game.press("m");
  await game.waitFor("Gravity");
  game.press("down", "enter");
  await game.waitFor("Hold");
  game.press("m", "g", "tab");
  await game.waitFor(/Burns +1 of your 4/);
  game.press("enter");
  await game.waitFor("Hold");
  const { whereabouts, ship, day } = await quit();
  expect(neighboursOf(galaxy, voyage.whereabouts.system)).toContain(whereabouts.system);
  expect(ship.fuel).toBe(3);
  expect(day).toBeGreaterThan(voyage.day);
});

test("with no fuel and no money, a tow takes you to fuel and leaves you in debt", async () => {
  const dry = galaxy.systems.find(({ sellsFuel }) => !sellsFuel);
  const { game, quit } = await fly(pilot(SEED, { system: dry.n, fuel: 0, credits: 0 }));
  game.press("g");
  await game.waitFor("STRANDED");
  game.press("t");
  await game.waitFor("CALL A TOW?");
  game.press("y");
  await game.waitFor("tow line");
  const { whereabouts, debt } = await quit();
  expect(galaxy.systems[whereabouts.system - 1].sellsFuel).toBe(true);
  expect(debt).toBeGreaterThan(0);
});

test("the mouse leads from a wreck in the journal to its place on the map, and there", async () => {
  const voyage = pilot(SEED);
  const wreck = beaconsInSystem(voyage).find(({ place }) => place !== voyage.whereabouts.place);
  const { game, quit } = await fly(voyage, { width: 80, height: 24 });
  game.press("q");
  await game.clickOn("Wrecks ");
  await game.waitFor("CALLING");
  await game.clickOn(wreck.name);
  await game.clickOn("Set out for");
  await game.waitFor("you reach");
  const { whereabouts, logbook } = await quit();
  expect(whereabouts.place).toBe(wreck.place);
  expect(logbook.wrecks).toContainEqual(expect.objectContaining({ id: wreck.id, isSeen: true }));
});
