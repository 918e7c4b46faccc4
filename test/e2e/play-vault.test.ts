import { afterEach, expect, test } from "bun:test";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MOST_REPEATS } from "../../src/game/vault/commands.ts";
import { VAULT } from "../../src/game/vault/vault.ts";
import { today } from "../../src/store/runs/occasion.ts";
import { finish, removeHomes } from "../store/runs/homes.ts";
import { dailySlot, raider, search, seededSlot } from "../store/runs/vaults.ts";
import { orreryAt } from "./cli-shell.ts";
import { launchWith } from "./config.ts";
import { allowForBusyMachines, cleanUp, launch, makeHome } from "./harness.ts";

allowForBusyMachines();
afterEach(cleanUp);
afterEach(removeHomes);

const SEEDED = ["play", "vault", "--seed", "3"];
const raiderAt = (home) => raider(join(home, "data"));

/** Saves a game in which resting one turn is death. */
function doom(home) {
  const game = raiderAt(home).open(seededSlot("3"));
  const isFatal = (command) => {
    const state = structuredClone({ ...game.state, pack: null });
    VAULT.play(Object.assign(state, { pack: game.state.pack }), command);
    return state.ending;
  };
  for (const times of [MOST_REPEATS, 1]) {
    while (!isFatal({ type: "rest", times })) game.play({ type: "rest", times }, true);
  }
  game.write();
  game.close();
}

test("a game is kept by the menu and by a signal, and resumed", async () => {
  const home = makeHome();
  for (const quit of [(game) => game.press("Q"), (game) => game.signal("SIGTERM")]) {
    const game = await launch({ home, args: ["play", "vault"] });
    game.press(".", "esc");
    await game.waitFor("PAUSED");
    quit(game);
    await game.exited();
  }
  expect(raiderAt(home).runs.list().games).toMatchObject([{ state: { turn: 2 } }]);
});

test("a death leads to the board, the morgue and a recording that verifies and casts", async () => {
  const home = makeHome();
  doom(home);
  const game = await launch({ home, args: SEEDED, width: 80, height: 24 });
  game.press(".");
  await game.waitFor("HERE LIES");
  game.press("enter");
  await game.waitFor(/▸◆1 +Wren .* seeded/);
  game.press("m");
  await game.waitFor("mace (in hand)");
  game.press("esc", "w");
  await game.waitFor("Hp:");
  game.press("esc");
  await game.waitFor("play again");
  game.press("esc");
  await game.exited();

  const [record] = JSON.parse((await orreryAt(home, "scores vault --json")).out);
  expect(record).toMatchObject({ board: "doom", seed: "3", seeded: true, ending: "died" });
  expect((await orreryAt(home, ["replay", record.recording, "--verify"])).code).toBe(0);
  expect((await orreryAt(home, ["replay", record.recording, "--format", "cast"])).out).toContain(
    "Hp:",
  );
  expect(raiderAt(home).runs.list().games).toEqual([]);
});

test("the title leads to a typed seed, and back to the lobby, where it is carried on", async () => {
  const game = await launchWith('hero-name = "Zoë"');
  game.press("g");
  await game.clickOn("The vaults");
  await game.clickOn("Name a seed");
  game.paste("-4");
  game.press("enter");
  await game.waitFor("out of range");
  game.press("ctrl+u");
  game.paste("1312");
  game.press("enter", "esc", "Q");
  await game.waitFor(/Zoë is at depth 1[^$]*seed 1312/);
  game.press("enter");
  await game.waitFor("Hp:");
});

test("a friend's daily game is imported, and --daily lists only today's", async () => {
  const home = makeHome();
  finish(raiderAt(home).open(dailySlot("2020-01-01")));
  const friend = raider();
  finish(search(friend.open(dailySlot(today()), { name: "Ada" }), 2));
  const { err } = await orreryAt(home, ["scores", "--import", friend.files("recordings")[0]]);
  expect(err).toContain("Ada's game is verified");
  const { lines } = await orreryAt(home, "scores vault --daily");
  expect(lines[0]).toBe("doom  vault, built in, 1 game");
  expect(lines[2]).toMatch(/Ada .* gold .* daily .*, imported/);
});

test.each([
  ["play vault --daily --seed 1", "--daily can't go with --seed"],
  ["play vault --name x", "--name is for play mines, not play vault"],
  ["scores vault --size 40x40", "--name and --size are for the mines"],
])("%s is refused", async (args, reason) => {
  const refusal = { code: 2, err: expect.stringContaining(reason) };
  expect(await orreryAt(makeHome(), args)).toMatchObject(refusal);
});

test("a game is still kept after quitting it is called off for an earlier one's sake", async () => {
  const home = makeHome();
  doom(home);
  const scores = join(home, "data", "orrery", "scores");
  writeFileSync(scores, "");
  const game = await launch({ home, args: SEEDED });
  game.press(".");
  await game.waitFor("HERE LIES");
  game.press("enter", "enter", "esc", "Q");
  await game.waitFor("QUIT WITHOUT SAVING?");
  rmSync(scores);
  game.press("n", ".", ".", ".");
  expect(await game.quit()).toBe(0);
  const { runs, board } = raiderAt(home);
  expect(runs.list().games).toMatchObject([{ state: { turn: 3 } }]);
  expect(board().entries).toHaveLength(1);
});
