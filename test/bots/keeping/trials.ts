/** Ways of stopping a game, and what each may cost. Each trial throws if it costs more. */
import { deepStrictEqual, equal } from "node:assert";
import { readdirSync, readFileSync, rmSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Dice } from "../../../src/core/dice.ts";
import { ifPossible } from "../../../src/store/disk/files.ts";
import { makeHome } from "../../e2e/harness.ts";
import { haggling, selling } from "./counters.ts";
import { flying, TICK_MS } from "./flights.ts";
import { dying, mining, raiding, waiting } from "./subjects.ts";

/** Milliseconds between keys, and the longest that play goes on before a kill. */
const PACE = 60;
const LONGEST_PLAY = 1200;
/**
 * When kills come, in milliseconds: within `play`, or else at the first write after a `lead`. In flight
 * and at a counter the lead outlasts the first save, so that the file which is left has moves in it.
 */
const TIMING = {
  usual: { play: LONGEST_PLAY, lead: { min: 0, max: LONGEST_PLAY / 2 } },
  dying: { play: 3 * PACE, lead: { min: 0, max: 0 } },
  flying: { play: 5000, lead: { min: 2500, max: 4000 } },
  trading: { play: 2000, lead: { min: 700, max: 1000 } },
};
/** The longest that a kill which is aimed at a write waits once that has begun. */
const LONGEST_AIM = 3;
/** A game whose clock had fallen behind plays several ticks at once as the thrust begins. */
const TICKS_IN_HAND = 30;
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

/** Presses keys at a steady pace until `isOver` settles, and gives the time of each press. */
async function playUntil({ game, keys }, isOver, most = Number.POSITIVE_INFINITY) {
  const times = [];
  const press = () => {
    if (times.length >= most) return;
    game.press(keys[times.length % keys.length]);
    times.push(performance.now());
  };
  const timer = setInterval(press, PACE);
  await isOver;
  clearInterval(timer);
  return times;
}

/** Half of all kills come at any moment, and half just after a write is seen to begin. */
async function momentToKill(folder, seed, { play, lead }) {
  const dice = Dice.at(seed, "bot/kill");
  if (dice.chance(0.5)) return Bun.sleep(dice.int(0, play));
  if (lead.max > 0) await Bun.sleep(dice.int(lead.min, lead.max));
  await Promise.race([nextWriteIn(folder), Bun.sleep(2 * LONGEST_PLAY)]);
  Bun.sleepSync(dice.int(0, LONGEST_AIM));
}

/** A kill has landed in mid-write if it leaves an unfinished file. */
async function killNow({ game, folder }) {
  const killedAt = performance.now();
  await game.kill();
  return { killedAt, midWrite: Number(readdirSync(folder).some(isUnfinished)) };
}

/** What is lost counts from when its key was sent. */
async function kill(subject, seed, timing = TIMING.usual) {
  const moment = momentToKill(subject.folder, seed, timing);
  const times = await playUntil(subject, moment, subject.mostMoves);
  const { killedAt, midWrite } = await killNow(subject);
  const kept = subject.movesKept(times.length);
  const lost = killedAt - (times[kept] ?? killedAt);
  return { "moves kept": Math.min(kept, times.length), "mid-write": midWrite, "ms lost": lost };
}

async function killDying(seed) {
  const subject = await dying(1);
  // The write for the change of scene goes first, so that it is the death's that is aimed at.
  await Bun.sleep(4 * PACE);
  return kill(subject, seed, TIMING.dying);
}

async function killAtCounter(subject, seed) {
  const figures = await kill(subject, seed, TIMING.trading);
  return { ...figures, "at a counter": 1, "deals kept": figures["moves kept"] };
}

/** A move is a tick. Any that a busy machine had no time to play count as lost. */
async function killInFlight(subject, seed) {
  const setOffAt = performance.now();
  subject.setOff();
  await momentToKill(subject.folder, seed, TIMING.flying);
  const { killedAt, midWrite } = await killNow(subject);
  const flown = killedAt - setOffAt;
  const { ticks, tons } = subject.flightKept(flown / TICK_MS + TICKS_IN_HAND);
  const lost = Math.max(0, flown - ticks * TICK_MS);
  const figures = { "moves kept": ticks, "mid-write": midWrite, "ms lost": lost };
  return { ...figures, "in flight": 1, "tons kept": tons };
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
  for (const { game, keys, main, movesKept } of subjects) {
    const before = readFileSync(main);
    fill();
    game.press(...keys);
    await game.waitFor(/disk\s+is\s+full/);
    deepStrictEqual(readFileSync(main), before);
    rmSync(ballast);
    game.press("ctrl+c");
    await game.exited();
    equal(movesKept(), 1);
  }
  rmSync(join(home, "data"), { recursive: true });

  const { game, keys, reload } = await dying(1, home);
  fill();
  game.press(...keys);
  await game.waitFor("YOU DIED");
  await game.kill();
  return { "deaths kept": Number(reload().voyage.crawl === null) };
}

/** Seeds take these in turn. */
const CHARACTER_KILLS = [
  killDying,
  killDying,
  async (seed) => kill(await waiting(10), seed),
  async (seed) => kill(await waiting(1), seed),
  async (seed) => killInFlight(await flying({ isFiring: false }), seed),
  async (seed) => killInFlight(await flying({ isFiring: true }), seed),
  async (seed) => killInFlight(await flying({ isFiring: true }), seed),
  async (seed) => killAtCounter(await selling(), seed),
  async (seed) => killAtCounter(await haggling(), seed),
  async (seed) => killAtCounter(await haggling(), seed),
];

export async function killCharacter(seed) {
  const figures = await CHARACTER_KILLS[Number(seed) % CHARACTER_KILLS.length](seed);
  return { "in flight": 0, "tons kept": 0, "at a counter": 0, "deals kept": 0, ...figures };
}

export async function killAlone(seed) {
  return kill(await (Number(seed) % 2 === 0 ? mining : raiding)(seed), seed);
}
