import { afterEach, expect, test } from "bun:test";
import { newVoyage } from "../../src/game/voyage/voyage.ts";
import { crawlOf, salvage } from "../game/crawl/fixture.ts";
import { CAPTAIN } from "../game/voyage/voyages.ts";
import { beginner, saveAll } from "./careers.ts";
import { launchWith } from "./config.ts";
import { allowForBusyMachines, cleanUp, makeHome } from "./harness.ts";

allowForBusyMachines();
afterEach(cleanUp);

const ARROWS = { "←": "left", "↑": "up", "↓": "down", "→": "right" };

/** The side panel and the view, each with its rows run together, as the eye reads them. */
function prose(game) {
  const rows = game.emulator.rows();
  const edge = rows.length > 24 ? 92 : 54;
  const cards = rows.flatMap(
    (row) => row.slice(0, edge).match(/▌ ((?:[ -~←↑↓→Θ]+?)(?= {2}|[^ -~←↑↓→Θ]|$))/)?.[1] ?? [],
  );
  return [...cards, ...rows.map((row) => row.slice(edge))].join(" ").replace(/\s+/g, " ");
}

/** Waits for some advice, and presses the keys that it names. */
async function obey(game, advice) {
  await game.until(() => advice.test(prose(game)), String(advice));
  game.press(
    ...prose(game)
      .match(advice)
      .slice(1)
      .map((key) => ARROWS[key] ?? key),
  );
}

async function resume(voyage, config, options = {}) {
  const home = makeHome();
  saveAll(home, voyage);
  const game = await launchWith(config, { home, ...options });
  game.press("enter");
  return game;
}

test("from the title towards a wreck, by what the screen says", async () => {
  const game = await resume(newVoyage("1", CAPTAIN), "reduced-motion = true");
  await game.waitFor("To turn off hints");
  await obey(game, /Press (\S), then (\S), to walk to the pilot's seat/);
  await obey(game, /press (\S), choose .+ with (tab), then (enter)/);
  await obey(game, /Press (\S), then (\S), and the autopilot flies you to the wreck/);
  await game.waitFor("Autopilot on");
});

test("from a wreck to a sale at 80x24, and a second character is spared it", async () => {
  const picture = ["#######", "0.@..1#", "#######"].join("\n");
  const voyage = { ...beginner("Ana"), crawl: crawlOf(picture, { cast: [salvage("star-gyro")] }) };
  const game = await resume(voyage, "reduced-motion = true", { width: 80, height: 24 });
  await obey(game, /Press (\S) to explore/);
  await game.waitFor("nothing left");
  await obey(game, /seen it all\. Press (\S), then (\S), for the airlock/);
  await obey(game, /Press (\S) to leave by the airlock/);
  await game.waitFor("carry on");
  game.press("enter");
  await obey(game, /Press (\S), then (\S), to go out/);
  await obey(game, /Press (\S), then (\S), for the ore broker/);
  await game.waitFor("Everything");
  game.press("enter", "esc");
  await game.waitFor("Your first pay");

  game.press("esc", "Q");
  await game.waitFor("n new");
  game.press("n");
  await game.waitForGone("n new");
  game.press("enter");
  await game.waitFor("G go to");
  expect(game.screen).not.toMatch(/FIRST STEPS|Step 1/);
});

test("the steps and the manual name keys as they are bound", async () => {
  const voyage = { ...beginner("Ana"), crawl: crawlOf("#####\n0@+.#\n#####") };
  const game = await resume(voyage, '[keys.common]\nexplore = "f6"\n');
  await game.waitFor("Press f6 to explore");
  game.press("esc", "m");
  await game.waitFor("MANUAL");
  game.press("/");
  game.type("unseen ground");
  await game.waitFor(/\d match/);
  game.press("enter");
  await game.waitFor("next match");
  expect(game.screen).toContain("f6 explores");
  game.click("Trade");
  await game.waitFor("Every city has");
});

test("both can be turned off", async () => {
  const game = await resume(beginner("Ana"), "first-steps = false\nhints = false\n");
  await game.waitFor("G go to");
  expect(game.screen).not.toMatch(/first steps|hint/i);
});
