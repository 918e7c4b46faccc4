import { afterEach, describe, expect, test } from "bun:test";
import { followTipOff } from "../../src/game/voyage/boarding.ts";
import { armour, crawlOf, salvage, weapon } from "../game/crawl/fixture.ts";
import { beginner, saveAll } from "./careers.ts";
import { allowForBusyMachines, cleanUp, EXECUTABLE, launch, makeHome } from "./harness.ts";
import { playAlong, savedIn } from "./wreck-player.ts";

allowForBusyMachines();
afterEach(cleanUp);

/** Resumes a character who is aboard a wreck drawn in ASCII. */
async function aboard(picture, options = {}, launchOptions = {}) {
  const home = makeHome();
  const crawl = crawlOf(picture, options);
  options.prepare?.(crawl);
  saveAll(home, { ...beginner("Tester"), crawl });
  const game = await launch({ home, ...launchOptions });
  game.press("enter");
  await game.waitFor("FIXTURE");
  return game;
}

const side = (game) =>
  game.emulator
    .rows()
    .map((row) => row.slice(92))
    .slice(0, -1);

test("make a character, fight through a wreck, quit halfway, and resume exactly there", async () => {
  const game = await launch({ args: ["--seed", "1312"] });
  await game.waitFor("NEW CHARACTER");
  game.press(..."Twin", "enter");
  await game.waitFor("is yours");
  game.press("esc", "Q", "d");
  // A birth sign changes how a fight goes, so the twin is the same captain.
  const twin = { ...beginner("Twin"), captain: savedIn(game.home).captain };
  await game.waitFor(followTipOff(twin).wreck.name.toUpperCase());
  playAlong(game, twin, (crawl) => crawl.kills >= 2);
  await game.waitFor(`Turn ${twin.crawl.turn} `);
  const before = side(game);
  game.press("esc");
  await game.waitFor("Save and quit to the title");
  game.press("Q", "esc");
  expect(await game.exited()).toBe(0);
  expect(savedIn(game.home).crawl).toEqual(twin.crawl);

  const tomorrow = await launch({ home: game.home });
  await tomorrow.waitFor(`in the wreck of the ${twin.crawl.wreck.name}`);
  tomorrow.press("enter");
  await tomorrow.waitFor("Health");
  expect(side(tomorrow)).toEqual(before);
  playAlong(tomorrow, twin);
  await tomorrow.waitFor("BROUGHT BACK");
  expect(savedIn(game.home)).toMatchObject({ crawl: null, gear: twin.gear, lore: twin.lore });

  const weapons = await Bun.$`${EXECUTABLE} weapons -n 20 --json`.json();
  expect(weapons).toHaveLength(20);
});

describe("aiming", () => {
  const RANGE = "###########\n0@....1..1#\n###########";

  test("starts on the nearest, shows the odds and their sum, and costs nothing to put away", async () => {
    const game = await aboard(RANGE, { cast: ["brood-nest"] });
    game.press("f");
    await game.waitFor(/±7° at 5 cells +80%/);
    game.press("tab");
    await game.waitFor(/Chance to hit +0%.*less cover +-50%/s);
    game.press("h", "H");
    await game.waitFor(/±7° at 2 cells +100%/);
    game.press("esc");
    await game.waitForGone("AIMING");
    expect(game.screen).toMatch(/Turn 0.*6 of 6/s);
  });

  test("a hit says how it was taken, and the panel keeps it", async () => {
    const game = await aboard("0@.1#", { cast: ["brood-nest"] }, { width: 80, height: 24 });
    game.press("f", "f");
    await game.waitFor(/You shoot the brood-nest: pierce \d ×½ = \d\. It/);
    expect(game.screen).toMatch(/pierce×½ +1\d\/20/);
  });
});

test("a blow through armour shows its sum", async () => {
  const game = await aboard("0@1#", {
    cast: ["rust-mite"],
    using: [armour("vac-helmet")],
    seed: 2,
  });
  game.press(...".....", "M");
  await game.waitFor("The rust-mite bites you: pierce 2 - 1 = 1.");
});

test("a held key stops when a monster appears, until it is pressed again", async () => {
  const game = await aboard(`0@${".".repeat(24)}1#`, { cast: ["brood-nest"], asleep: true });
  game.hold("l");
  game.repeat("l", 14);
  game.release("l");
  game.press("x");
  await game.waitFor("LOOKING");
  expect(game.screen).toContain("Turn 10 ");
  game.press("esc", "l");
  await game.waitFor("Turn 11 ");
});

test("g lists a pile of more than one thing", async () => {
  const prepare = (crawl) => {
    const stacks = [weapon("cleaver"), salvage("star-gyro")].map((item) => ({
      item,
      count: 1,
      wasYours: true,
    }));
    crawl.piles.push({ x: 1, y: 0, stacks });
  };
  const game = await aboard("0@.#", { prepare });
  game.press("g");
  await game.waitFor("PICK UP");
  game.press("down", "enter");
  await game.waitFor("You pick up a star gyro.");
  game.press(",");
  await game.waitFor("You pick up a cleaver.");
});

test("a log is read by walking into it", async () => {
  const game = await aboard("0@?#");
  game.press("l");
  await game.waitFor("Entry 1 of 1");
});

test("abandoning ship asks first, then loses what you carried", async () => {
  const game = await aboard("0@.#", { using: [weapon("cleaver")] });
  game.press("esc", "up", "enter");
  await game.waitFor("ABANDON SHIP?");
  game.press("enter", "l");
  await game.waitFor("Turn 1 ");
  game.press("esc", "up", "enter", "y");
  await game.waitFor(/LOST.*cleaver/s);
});

test("a death is on disk before it is on screen", async () => {
  const prepare = (crawl) => Object.assign(crawl.player, { health: 1, bleeding: 1 });
  const game = await aboard("0@.#", { prepare });
  game.press(".");
  await game.waitFor("Killed by loss of blood");
  await game.kill();
  expect(savedIn(game.home)).toMatchObject({ crawl: null, boardings: [{ ending: "died" }] });
});

test("moves are saved as you go, and then the screen is still", async () => {
  const game = await aboard("0@...#");
  game.press("l", "l");
  await game.waitFor("Turn 2 ");
  await game.until(() => savedIn(game.home).crawl.turn === 2);
  const { output } = game;
  await Bun.sleep(300);
  expect(game.output).toBe(output);
});

test("a held key neither carries you out of the airlock nor uses a second medpatch", async () => {
  const prepare = (crawl) => Object.assign(crawl.player, { health: 2 });
  const game = await aboard("0..@#", { prepare });
  for (const key of ["h", "m"]) {
    game.hold(key);
    game.repeat(key, 5);
    game.release(key);
  }
  game.press("x");
  await game.waitFor("LOOKING");
  game.press("esc");
  await game.waitForGone("LOOKING");
  expect(game.screen).toMatch(/Turn 3 .*12 of 24.*Medpatches +1/s);
});

test("tab aims at a fuel drum, and warns if you are too near", async () => {
  const game = await aboard("0@.o#");
  game.press("f", "tab");
  await game.waitFor(/fuel drum +burn 6-10.*You are inside its blast/s);
  expect(game.screen).not.toContain("r reload");
});

test("the panel lists a fallen monster, and looking tells of it and of a fire", async () => {
  const prepare = (crawl) => {
    Object.assign(crawl.monsters[0], { awareness: "fallen", health: 0, cooldown: 4 });
    crawl.fires.push({ x: 4, y: 0, turns: 5 });
  };
  const game = await aboard("0@.1x#", { cast: ["vac-husk"], prepare });
  game.press("x");
  await game.waitFor(/Gets up in +4 turns.*vac-husk +fallen/s);
  game.press("l");
  await game.waitFor("On fire.");
});
