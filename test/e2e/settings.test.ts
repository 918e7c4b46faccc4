import { afterEach, expect, test } from "bun:test";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { arrive } from "../../src/game/flight/arrival.ts";
import { surroundingsOf } from "../../src/game/voyage/surroundings.ts";
import { beginner, saveAll, veteran } from "./careers.ts";
import { configPath, launchWith } from "./config.ts";
import { allowForBusyMachines, cleanUp, launch, makeHome } from "./harness.ts";

allowForBusyMachines();
afterEach(cleanUp);

const SMALL = { width: 80, height: 24 };
const configOf = (game) => readFileSync(configPath(game.home), "utf8");

async function go(game, keys: string, text: string | RegExp) {
  game.press(...keys.split(" "));
  await game.waitFor(text);
}

async function click(game, text: string, next: string | RegExp) {
  game.click(game.find(text));
  await game.waitFor(next);
}

test("a change shows at once, makes the file, and keeps what is edited meanwhile", async () => {
  const game = await launch(SMALL);
  await go(game, "s", "SAMPLE");
  expect(existsSync(configPath(game.home))).toBe(false);
  await go(game, "down down enter", /ASCII only +on/);
  expect(game.screen).toMatch(/^[\n -~]*$/);

  appendFileSync(configPath(game.home), '[keys.title]\nnew = "N" # mine\n');
  await click(game, "Reduced motion", /Reduced motion +on/);
  expect(configOf(game)).toMatch(/^ascii = true$.*^reduced-motion = true$.*"N" # mine/ms);
  await go(game, "esc", "N new");
  const frames = game.frameCount;
  await Bun.sleep(200);
  expect(game.frameCount).toBe(frames);
  await click(game, "make a character", "NEW CHARACTER");
});

test("end and home go to the ends of the settings, and of the keys", async () => {
  const game = await launch(SMALL);
  await go(game, "s end", /▸ *Keys/);
  await go(game, "home", /▸ *Colours/);
  await go(game, "end enter", "▸ North ");
  game.press("end");
  await game.waitForGone("WALKING, AIMING");
  await go(game, "home", "▸ North ");
});

test("keys for the first and last rows are rebound once, for menus, pages and lists", async () => {
  const home = makeHome();
  saveAll(home, veteran("Ada"));
  const config = 'hints = false\n[keys.lists]\nfirst = "<"\nlast = ">"';
  const game = await launchWith(config, { ...SMALL, home });
  await go(game, "enter esc >", /▸ +Take off/);
  await go(game, "<", /▸ +Carry on/);
  const screens = { c: "rename ship", "esc m": "MANUAL", i: "LOCKERS" };
  for (const [key, sign] of Object.entries(screens)) {
    await go(game, key, sign);
    const { screen: top } = game;
    game.press(">");
    await game.until(() => game.screen !== top);
    game.press("<");
    await game.until(() => game.screen === top);
    await go(game, "esc", "G go to");
  }
});

test("a bad entry is told at the title and in the settings, and is left alone", async () => {
  const config = "colours = lots\nasci = true\n";
  const game = await launchWith(config, SMALL);
  await game.waitFor(/config\.toml, line 1:.*Press s for 1 more/s);
  await go(game, "s", "2 problems in the file");
  await go(game, "enter", "Did you mean ascii?");
  await go(game, "esc down right", /Colours +24-bit.*left as you wrote it/s);
  expect(configOf(game)).toBe(config);
});

test("a key is rebound in play, past a clash, and hints and dispatch follow", async () => {
  const game = await launchWith("# mine\n");
  await go(game, "d", "NEW CHARACTER");
  await go(game, "enter", "f fire");
  await go(game, "esc", /Journal.*Manual.*Settings/s);
  await go(game, "S up enter /", "Find");
  await go(game, "l o o k enter c", "Press the key for Look, in place of x.");
  await go(game, "r", '"r" is already Reload (Aboard a wreck).');
  await go(game, "down enter", /Look +r /);
  expect(configOf(game)).toBe('# mine\n\n[keys.common]\nlook = ["r"]\n');
  await go(game, "esc esc esc", "r look");
  await go(game, "r", "tab next");
  await go(game, "r ?", /x +Reload/);
  await go(game, "esc esc S up up enter R down enter esc esc", "x look");
  expect(configOf(game)).not.toContain("=");
});

test("a key in the file beats a default, and the settings name the clash", async () => {
  const game = await launchWith('[keys.common]\nexplore = "z"\n');
  await go(game, "s up", /Key clashes… +1 settled/);
  expect(game.screen).not.toContain("problem");
  await go(game, "enter", /In a vault.*"z" is Explore, so Zap is on "o"/s);
});

test("rebound keys are held in flight, and another key can quit", async () => {
  const voyage = beginner("Ada");
  Object.assign(voyage.whereabouts, { isLanded: false, post: { at: "helm" } });
  voyage.flight = arrive(surroundingsOf(voyage).locale, [], 0);
  const home = makeHome();
  saveAll(home, voyage);
  const config =
    '[keys]\nflight = { left = "z", right = "x", laser = "f" }\neverywhere.quit = "f10"';
  const game = await launchWith(config, { home });
  await game.waitFor("held keys: yes");
  await go(game, "enter", /z x turn.*f laser/);
  game.hold("f");
  await game.waitFor("LASER ON");
  game.release("f");
  await game.waitForGone("LASER ON");
  game.send("\x1b[21~");
  expect(await game.exited()).toBe(0);
});

test("the environment's screen reader is named, and written only on request", async () => {
  const game = await launchWith("", { env: { ORRERY_SCREEN_READER: "1" } });
  await game.waitFor("Orrery: salvage, flight and trade.");
  await go(game, "s", "Screen reader: on. Set for this run by ORRERY_SCREEN_READER=1.");
  await go(game, "down down down enter", "Reduced motion: on");
  expect(configOf(game)).toBe("reduced-motion = true\n");
  await go(game, "down enter", "Save it as on");
  await go(game, "down enter", /Screen reader: on$/m);
  expect(configOf(game)).toBe("reduced-motion = true\nscreen-reader = true\n");
});
