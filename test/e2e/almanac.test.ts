import { afterEach, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { ashore } from "../game/town/visits.ts";
import { saveAll } from "./careers.ts";
import { allowForBusyMachines, cleanUp, launch, makeHome } from "./harness.ts";

allowForBusyMachines();
afterEach(cleanUp);

test("someone penniless waits in a city from the almanac, and it is all saved", async () => {
  const home = makeHome();
  const [file] = saveAll(home, { ...ashore(), credits: 0, almanacs: { systems: [1] } });
  const game = await launch({ home, width: 80, height: 24 });
  game.press("enter", "a");
  await game.waitFor("1 of 2");
  game.press("L", "L", "w");
  await game.waitFor("Until day 20");
  await game.waitFor("You have 0");
  game.press("enter");
  await game.waitFor("You wait 20 days");
  await game.quit();
  const saved = JSON.parse(readFileSync(file, "utf8"));
  expect(saved).toMatchObject({ day: 20, credits: 0, almanacs: { systems: [1] } });
  expect(saved.debt).toBeWithin(20, 81);
});
