import { afterEach, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { DOOM } from "../../../src/content/packs/packs.ts";
import { VAULT } from "../../../src/game/vault/vault.ts";
import { openRecording } from "../../../src/store/recordings/open.ts";
import { verify } from "../../../src/store/recordings/verify.ts";
import { importGame, readOffer } from "../../../src/store/scores/importing.ts";
import { marksOf } from "../../../src/store/scores/words.ts";
import { recordVaultAndVerify } from "../../bots/recorded-rogue.ts";
import { CHAMPION } from "../../bots/rogue/games.ts";
import { finish, removeHomes } from "./homes.ts";
import { DOOM_SLOT, dailySlot, raider, search, seededSlot } from "./vaults.ts";

afterEach(removeHomes);

const DAILY = dailySlot("2026-12-25");
const SEEDED = seededSlot("7");
const FORGED = { ...CHAMPION, name: "doom" };

function putAway(run) {
  run.write();
  run.close();
  return run;
}

test("the pack, a seed and a day each hold a game, and share the pack's board", () => {
  const { open, runs, board } = raider();
  const slots = [DOOM_SLOT, SEEDED, DAILY];
  const begun = slots.map((slot) => putAway(search(open(slot), 2)));
  expect(runs.list().games).toHaveLength(3);
  for (const [index, slot] of slots.entries()) {
    const resumed = open(slot);
    expect(resumed.state).toEqual(begun[index].state);
    finish(resumed);
  }
  expect(runs.list().games).toEqual([]);
  expect(board().entries.map(marksOf).sort()).toEqual([
    "daily 2026-12-25",
    "random seed",
    "seeded",
  ]);
});

test("a seed or a day deals the same level each time, and every game of it is scored", () => {
  const { open, board } = raider();
  for (const slot of [SEEDED, DAILY]) {
    expect(finish(open(slot)).state.floor).toEqual(finish(open(slot)).state.floor);
  }
  expect(finish(open(dailySlot("2026-12-26"))).state.seed).not.toBe(finish(open(DAILY)).state.seed);
  expect(board().entries).toHaveLength(6);
});

test("the board is by gold", () => {
  const { open, board } = raider();
  for (const gold of [20, 300, 5]) {
    const run = open();
    run.state.hero.gold = gold;
    finish(run, false);
  }
  expect(board().entries.map(({ result }) => result.score)).toEqual([300, 20, 5]);
});

test("a game keeps the pack that it began with, and goes on that pack's board", () => {
  const { open, board, runs } = raider();
  putAway(open(DOOM_SLOT, { pack: FORGED }));
  expect(finish(open()).state.pack).toEqual(FORGED);
  expect(board().entries).toEqual([]);
  expect(runs.boards.all()).toMatchObject([{ venue: { name: "doom" }, entries: [{}] }]);
});

test("a friend's game gets on our pack's board only if it was played with our pack", async () => {
  const { runs, board } = raider();
  for (const pack of [FORGED, DOOM]) {
    const friend = raider();
    finish(friend.open(DAILY, { pack }));
    importGame(runs, await readOffer(friend.files("recordings")[0]));
  }
  expect(runs.boards.all()).toHaveLength(2);
  expect(board().entries.map(marksOf)).toEqual(["daily 2026-12-25, imported"]);
});

test("a game that claims to be a daily one must have that day's seed", async () => {
  const friend = raider();
  finish(friend.open(DAILY, { seed: "7" }));
  const offer = await readOffer(friend.files("recordings")[0]);
  expect(() => importGame(raider().runs, offer)).toThrow("no game can begin as it does");
});

test("the morgue has the kit, the discoveries and the last map", () => {
  const { open, files } = raider();
  const run = open(SEEDED);
  run.state.knowledge["potion/healing"].isKnown = true;
  const { name } = run.state.knowledge["potion/healing"].guise;
  finish(run, false);
  const morgue = readFileSync(files("morgue")[0], "utf8");
  const words = morgue.replace(/\s+/g, " ");
  expect(words).toContain("a +1,+1 mace (in hand)");
  expect(words).toContain(`potion of healing (${name} potion)`);
  expect(words).toContain("Seed 7.");
  expect(morgue).toMatch(/^[|+].*@.*[|+]$/m);
});

test("a recording that is made bit by bit, across sittings, verifies", async () => {
  const { open, files } = raider();
  putAway(search(open(SEEDED), 2));
  const run = open(SEEDED);
  expect(run.recordFor(0)).toBe(false);
  expect(search(run, 2).recordFor(0)).toBe(true);
  while (run.recordFor(1));
  finish(search(run, 1));
  expect(verify(await openRecording(files("recordings")[0]))).toMatchObject({
    verdict: "confirmed",
    result: VAULT.resultOf(run.state),
  });
});

test("the bot's game saves, resumes and verifies", async () => {
  const { commands, resumes } = await recordVaultAndVerify("2", { most: 60 });
  expect(commands).toBeGreaterThanOrEqual(60);
  expect(resumes).toBeGreaterThan(0);
});
