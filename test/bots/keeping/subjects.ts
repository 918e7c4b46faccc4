/**
 * Games for the real executable to be stopped in. In each, one press of the next of `keys` is one move, and
 * `movesKept` loads what is on the disk, throws if anything is amiss, and counts the moves in it.
 */
import { deepStrictEqual, equal, ok } from "node:assert";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { longCareer } from "../../../scripts/benches/long-career.ts";
import { commandsOn } from "../../../src/game/recording/tape.ts";
import { loadRun } from "../../../src/store/runs/format.ts";
import { stemOf } from "../../../src/store/runs/names.ts";
import { SaveFiles } from "../../../src/store/save-files.ts";
import { launch, makeHome } from "../../e2e/harness.ts";
import { player } from "../../store/runs/homes.ts";
import { raider, seededSlot } from "../../store/runs/vaults.ts";
import { resumed, SMALL } from "./characters.ts";

const careers = new Map();

/** A character alone on a wreck, with `scale` times a long career behind them. */
export async function waiting(scale, { home = makeHome(), prepare = (_) => {} } = {}) {
  const voyage = structuredClone(careers.getOrInsertComputed(scale, longCareer));
  voyage.crawl.monsters = [];
  prepare(voyage);
  const { game, folder, main, load } = await resumed(voyage, home);
  await game.waitFor("Turn");
  const reload = () => {
    const save = load();
    deepStrictEqual(save.voyage.lockers, voyage.lockers);
    return save;
  };
  const movesKept = () => {
    const { voyage: loaded, notices } = reload();
    deepStrictEqual([notices, loaded.crawl.gear], [[], voyage.crawl.gear]);
    return loaded.crawl.turn;
  };
  return { game, keys: ["."], folder, main, voyage, reload, movesKept };
}

/** One whose next move is their death. A death that was seen must outlast the main file, too. */
export async function dying(scale, home = makeHome()) {
  const prepare = ({ crawl }) => Object.assign(crawl.player, { health: 1, bleeding: 1 });
  const subject = await waiting(scale, { home, prepare });
  const { game, main, voyage, reload } = subject;
  const isDeadIn = ({ voyage: loaded }) => {
    const isDead = loaded.crawl === null;
    equal(loaded.boardings.length, voyage.boardings.length + Number(isDead));
    equal(loaded.gear.stacks.length < voyage.gear.stacks.length, isDead);
    return isDead;
  };
  const movesKept = () => {
    const save = reload();
    deepStrictEqual(save.notices, []);
    const isDead = isDeadIn(save);
    ok(isDead || !game.output.includes("YOU DIED"), "a death that was shown was undone");
    truncateSync(main, 100);
    equal(isDeadIn(reload()), isDead, "the kept copy tells another story");
    return Number(isDead);
  };
  return { ...subject, mostMoves: 1, movesKept };
}

export function mining(seed) {
  const home = makeHome();
  const { runs, open } = player(join(home, "data"));
  const args = ["play", "mines", "--name", "moria"];
  return alone({ home, runs, run: open({ seed }), args, key: "space" });
}

export function raiding(seed, home = makeHome()) {
  const { runs, open } = raider(join(home, "data"));
  const args = ["play", "vault", "--seed", seed];
  return alone({ home, runs, run: open(seededSlot(seed)), args, key: "." });
}

async function alone({ home, runs, run, args, key }) {
  run.write();
  run.close();
  const folder = join(home, "data/orrery/runs");
  const files = new SaveFiles(folder, stemOf(runs.keeping.game, run.slot));
  const game = await launch({ home, args, ...SMALL });
  await game.waitFor("? keys");
  const movesKept = () => {
    const loaded = loadRun(runs.keeping, files);
    ok(loaded?.run && !loaded.fault, loaded?.message ?? "the game didn't load from its main file");
    const hasEnded = runs.keeping.rules.resultOf(loaded.run.state) !== undefined;
    return hasEnded ? Number.POSITIVE_INFINITY : commandsOn(loaded.run.tape).length;
  };
  return { game, keys: [key], folder, main: files.main, runs, movesKept };
}
