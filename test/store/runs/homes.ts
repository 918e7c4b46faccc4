/** Players' folders, and games of the mines in them. */
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MINES } from "../../../src/game/mines/mines.ts";
import { MINE_KEEPING, nextSetup, venueOfMine } from "../../../src/store/runs/mines.ts";
import { Runs } from "../../../src/store/runs/runs.ts";
import { mineOf } from "../../../src/world/mine/mine.ts";
import { Miner } from "../../bots/miner.ts";

const MORIA = mineOf("Moria");
const made: string[] = [];

export function removeHomes() {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true });
}

/** `data` is what XDG_DATA_HOME would be. */
export function player(data = undefined) {
  if (!data) made.push(mkdtempSync(join(tmpdir(), "orrery-")));
  const root = data ?? made.at(-1);
  const runs = new Runs(MINE_KEEPING, { XDG_DATA_HOME: root });
  const folder = (name) => join(root, "orrery", name);
  const files = (name) => readdirSync(folder(name)).map((file) => join(folder(name), file));
  return {
    root,
    runs,
    folder,
    files,
    runFile: (ending) => files("runs").find((file) => file.endsWith(ending)),
    board: (mine = MORIA) => runs.boards.at(venueOfMine(mine)),
    open: ({ mine = MORIA, name = "Wren", ...rest } = {}) =>
      runs.open(venueOfMine(mine), (board) => ({ ...nextSetup(mine, name, board), ...rest })),
  };
}

/** Lets the bot play so many commands. */
export function advance(run, commands) {
  const miner = new Miner();
  let events = [];
  for (let count = 0; count < commands && !run.isOver; count++) {
    events = run.play(miner.next(MINES.viewOf(run.state), events), true);
  }
  return run;
}

export function giveUp(run, isRecorded = true) {
  run.play({ type: "giveUp" }, isRecorded);
  return run;
}

export function finish(run, isRecorded = true) {
  giveUp(run, isRecorded).settle();
  run.close();
  return run;
}
