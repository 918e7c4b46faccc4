/** Ways of stopping a game, and what each may cost. Each trial throws if it costs more. */
import { deepStrictEqual, equal } from "node:assert";
import { readdirSync, readFileSync, rmSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Dice } from "../../../src/core/dice.ts";
import { ifPossible } from "../../../src/store/disk/files.ts";
import { makeHome } from "../../e2e/harness.ts";
import { dying, mining, raiding, waiting } from "./subjects.ts";

/** Milliseconds between keys, and the longest that play goes on before a kill. */
const PACE = 60;
const LONGEST_PLAY = 1200;
/** The longest that a kill which is aimed at a write waits once that has begun. */
const LONGEST_AIM = 3;
export const SMALL_DISK_BYTES = 4 * 1024 * 1024;

export const WAYS_OUT = {
  async menu(game) {
    game.press("esc", "Q");
    await game.waitForGone("Turn");
    game.press("esc");
  },
  "ctrl+c": (game) => game.press("ctrl+c"),
  "hang-up": (game) => game.closeWindow(),
  SIGHUP: (game) => game.signal("SIGHUP"),
  SIGINT: (game) => game.signal("SIGINT"),
  SIGQUIT: (game) => game.signal("SIGQUIT"),
  SIGTERM: (game) => game.signal("SIGTERM"),
};

const isUnfinished = (name) => name.endsWith(".unfinished");

function nextWriteIn(folder) {
  return new Promise((resolve) => {
    const watcher = watch(folder, (_, name) => {
      if (!isUnfinished(name)) return;
      watcher.close();
      resolve(undefined);
    });
    watcher.unref();
  });
}

/** Presses a key at a steady pace until `isOver` settles, and gives the time of each press. */
async function playUntil({ game, key }, isOver, most = Number.POSITIVE_INFINITY) {
  const times = [];
  const press = () => {
    if (times.length >= most) return;
    game.press(key);
    times.push(performance.now());
  };
  const timer = setInterval(press, PACE);
  await isOver;
  clearInterval(timer);
  return times;
}

/**
 * Half of all kills come at any moment, and half just after a write is seen to begin. One has landed
 * in mid-write if it leaves an unfinished file. What is lost counts from when its key was sent.
 */
async function kill(subject, seed, { moves = Number.POSITIVE_INFINITY, play = LONGEST_PLAY } = {}) {
  const { game, folder, movesKept } = subject;
  const dice = Dice.at(seed, "bot/kill");
  const moment = async () => {
    if (dice.chance(0.5)) return Bun.sleep(dice.int(0, play));
    if (moves > 1) await Bun.sleep(dice.int(0, play / 2));
    await Promise.race([nextWriteIn(folder), Bun.sleep(2 * LONGEST_PLAY)]);
    Bun.sleepSync(dice.int(0, LONGEST_AIM));
  };
  const times = await playUntil(subject, moment(), moves);
  const killedAt = performance.now();
  await game.kill();
  const isMidWrite = readdirSync(folder).some(isUnfinished);
  const lost = killedAt - (times[movesKept()] ?? killedAt);
  return { moves: times.length, "mid-write": Number(isMidWrite), "ms lost": lost };
}

/** Quits as a write begins, which is the worst moment, and loses nothing that was shown. */
export async function quit(way) {
  const subject = await waiting(1);
  const { game, folder, movesKept } = subject;
  const { length } = await playUntil(subject, Bun.sleep(4 * PACE));
  await game.waitFor(new RegExp(`Turn ${length}\\b`));
  await Promise.race([nextWriteIn(folder), Bun.sleep(LONGEST_PLAY)]);
  await WAYS_OUT[way](game);
  await game.process.exited;
  deepStrictEqual(readdirSync(folder).filter(isUnfinished), []);
  equal(movesKept(), length);
  return { moves: length };
}

/** Each is a process of its own, and all give up at once. */
export async function finishTogether(count) {
  const home = makeHome();
  const seeds = Array.from({ length: count }, (_, index) => String(index + 1));
  const subjects = await Promise.all(seeds.map((seed) => raiding(seed, home)));
  const games = subjects.map(({ game }) => game);
  for (const game of games) {
    game.press("esc");
    await game.clickOn("Give up");
    await game.waitForGone("PAUSED");
  }
  for (const game of games) game.press("y", "ctrl+c");
  await Promise.all(games.map((game) => game.exited()));
  const [{ entries, problems }] = subjects[0].runs.boards.all();
  deepStrictEqual([entries.map(({ seed }) => seed).sort(), problems], [seeds, []]);
  const morgue = join(home, "data/orrery/morgue");
  const page = readFileSync(join(morgue, readdirSync(morgue)[0]), "utf8");
  equal(page.match(/Wren/g).length, count, page);
  return { scored: entries.length };
}

/** `home` must be on a small disk of its own, for this fills it. */
export async function fillDisk(home, seed) {
  const ballast = join(home, "ballast");
  const fill = () => ifPossible(() => writeFileSync(ballast, Buffer.alloc(SMALL_DISK_BYTES)));
  const subjects = [await waiting(1, { home }), await raiding(seed, home)];
  for (const { game, key, main, movesKept } of subjects) {
    const before = readFileSync(main);
    fill();
    game.press(key);
    await game.waitFor(/disk\s+is\s+full/);
    deepStrictEqual(readFileSync(main), before);
    rmSync(ballast);
    game.press("ctrl+c");
    await game.exited();
    equal(movesKept(), 1);
  }
  rmSync(join(home, "data"), { recursive: true });

  const { game, key, reload } = await dying(1, home);
  fill();
  game.press(key);
  await game.waitFor("YOU DIED");
  await game.kill();
  return { "deaths kept": Number(reload().voyage.crawl === null) };
}

/** Of every ten seeds, two are killed as they die, and one has ten times a long career. */
export async function killCharacter(seed) {
  const turn = Number(seed) % 10;
  if (turn >= 2) return kill(await waiting(turn === 2 ? 10 : 1), seed);
  const subject = await dying(1);
  // The write for the change of scene goes first, so that it is the death's that is aimed at.
  await Bun.sleep(4 * PACE);
  return kill(subject, seed, { moves: 1, play: 3 * PACE });
}

export async function killAlone(seed) {
  return kill(await (Number(seed) % 2 === 0 ? mining : raiding)(seed), seed);
}
