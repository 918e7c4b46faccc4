/** The mines' bot, playing on a tape and saving as it goes. */
import * as v from "valibot";
import { Dice } from "../../src/core/dice.ts";
import { inheritanceFrom } from "../../src/game/mines/heirs.ts";
import { MINES } from "../../src/game/mines/mines.ts";
import { playOnTape, startTape } from "../../src/game/recording/tape.ts";
import { readRecording } from "../../src/store/recordings/open.ts";
import { tapeSchema } from "../../src/store/recordings/tape.ts";
import { verify } from "../../src/store/recordings/verify.ts";
import { recordingOf } from "../../src/store/recordings/write.ts";
import { MINE_SETUP, MINE_STATE } from "../../src/store/schema/mines.ts";
import { MINE_COMMAND } from "../../src/store/schema/mines-play.ts";
import { mineOf } from "../../src/world/mine/mine.ts";
import { firstAttempt, Miner } from "./miner.ts";

export const MINE_TAPE = tapeSchema({
  setup: MINE_SETUP,
  state: MINE_STATE,
  command: MINE_COMMAND,
});
const SAVED = v.object({ state: MINE_STATE, tape: MINE_TAPE });
const LONGEST_SITTING = 200;
const SIZES = [
  { width: 40, height: 40 },
  { width: 24, height: 24 },
  { width: 40, height: 40 },
  { width: 60, height: 30 },
];

export function beginRun(setup) {
  return { state: MINES.begin(setup), tape: startTape(MINES, setup), resumes: 0 };
}

/** Plays on to the end, or for `most` commands. Between sittings the game goes through JSON. */
export function playRun(run, { game = MINES, most = Infinity } = {}) {
  const dice = Dice.at(run.tape.setup.seed, "sittings");
  const miner = new Miner();
  let events = [];
  let sitting = dice.int(1, LONGEST_SITTING);
  for (let played = 0; played < most && !run.state.ending; played++) {
    if (sitting-- === 0) {
      Object.assign(run, v.parse(SAVED, JSON.parse(JSON.stringify(run))));
      run.resumes++;
      sitting = dice.int(1, LONGEST_SITTING);
    }
    events = playOnTape(game, run.tape, run.state, miner.next(game.viewOf(run.state), events));
  }
  return run;
}

/** Plays one game, which every fifth time is an heir's, and throws unless its recording verifies. */
export async function recordAndVerify(seed) {
  let setup = firstAttempt(mineOf(`Soak ${seed}`, SIZES[seed % SIZES.length]), seed);
  if (seed % 5 === 0) {
    const ancestor = playRun(beginRun(setup), { most: 300 });
    setup = { ...setup, attempt: 2, maps: inheritanceFrom(ancestor.state) };
  }
  const { state, tape, resumes } = playRun(beginRun(setup));
  const bytes = recordingOf(MINES, tape, state);
  const recording = await readRecording(bytes);
  const outcome = verify(recording);
  if (outcome.verdict !== "confirmed") throw new Error(`${outcome.verdict}: ${outcome.reason}`);
  if (!Bun.deepEquals(outcome.result, MINES.resultOf(state))) throw new Error("another result");
  const { commands } = recording.header;
  // Only now is it sure that every frame of a long game passes its schema.
  for (let index = 0; index <= commands; index++) recording.frameAt(index);
  const won = Number(outcome.result.ending === "won");
  return { commands, resumes, won, bytes: bytes.length, "tape bytes": JSON.stringify(tape).length };
}
