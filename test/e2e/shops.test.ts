import { afterEach, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { ashore, upToCounter } from "../game/town/visits.ts";
import { artifact, kept } from "../game/trade/customers.ts";
import { saveAll } from "./careers.ts";
import { allowForBusyMachines, cleanUp, launch, makeHome } from "./harness.ts";

allowForBusyMachines();
afterEach(cleanUp);

const SMALL_AND_PLAIN = { width: 80, height: 24, kitty: false };

/** Walks someone to within a step of a shop's counter, and lets the game take that step. */
async function atTheCounter(shop, belongings, terminal = {}) {
  const voyage = Object.assign(ashore(), belongings);
  const lastStep = upToCounter(voyage, shop);
  const home = makeHome();
  const [file] = saveAll(home, voyage);
  const game = await launch({ home, ...terminal });
  game.press("enter", lastStep);
  await game.waitFor("esc leave");
  const quit = async () => {
    await game.quit();
    return JSON.parse(readFileSync(file, "utf8"));
  };
  return { game, quit };
}

test("the broker buys what is in your ship, and your debt is paid first", async () => {
  const lockers = [kept({ category: "salvage", kind: "jump-coil" })];
  const { game, quit } = await atTheCounter("broker", { lockers, debt: 50 }, SMALL_AND_PLAIN);
  await game.waitFor("jump coil (in your ship)");
  game.press("enter");
  await game.waitFor("Your debt takes 50 credits");
  expect(await quit()).toMatchObject({ lockers: [], debt: 0 });
});

test.each([{}, SMALL_AND_PLAIN])("a held enter buys one medpatch (%j)", async (terminal) => {
  const { game, quit } = await atTheCounter("doctor", { credits: 1000 }, terminal);
  game.hold("enter");
  await game.waitFor("You buy a medpatch");
  // A keyboard waits about this long before it starts to repeat.
  await Bun.sleep(300);
  game.repeat("enter", 10);
  game.release("enter");
  game.press("down");
  await game.waitFor("▸! 6 medpatches");
  expect((await quit()).gear.stacks.at(-1).count).toBe(3);
});

test("the scholar names an artifact, and then buys it", async () => {
  const find = artifact();
  const { game, quit } = await atTheCounter("scholar", { lockers: [kept(find)] });
  game.press("enter");
  await game.waitFor(`▸* ${find.title}`);
  game.press("enter");
  await game.waitFor("SELL IT?");
  game.press("y");
  await game.waitFor(`You sell ${find.title}`);
  expect((await quit()).lockers).toEqual([]);
});

test("the shipyard fits a tank, and fills it", async () => {
  const { game, quit } = await atTheCounter("shipyard", { credits: 3000 });
  game.press("G", "up", "enter", "g", "enter");
  await game.waitFor("6 of 6 jumps");
  expect((await quit()).ship).toMatchObject({ tanks: 1, fuel: 6 });
});

test("a rumour is heard, left in your messages, and saved", async () => {
  const { game, quit } = await atTheCounter("tavern", {});
  game.press("enter", "esc");
  await game.waitForGone("DRINK AND TALK");
  await game.waitFor("You stand a round");
  expect((await quit()).hearsay.rumours).toHaveLength(1);
});
