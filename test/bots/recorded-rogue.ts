/** The vaults' bot, playing on a tape and saving as it goes. */
import * as v from "valibot";
import { DOOM } from "../../src/content/packs/packs.ts";
import { Dice } from "../../src/core/dice.ts";
import { playOnTape, startTape } from "../../src/game/recording/tape.ts";
import { VAULT } from "../../src/game/vault/vault.ts";
import { readRecording } from "../../src/store/recordings/open.ts";
import { tapeSchema } from "../../src/store/recordings/tape.ts";
import { verify } from "../../src/store/recordings/verify.ts";
import { recordingOf } from "../../src/store/recordings/write.ts";
import { VAULT_KEEPING } from "../../src/store/runs/vault.ts";
import { CHAMPION } from "./rogue/games.ts";
import { Rogue } from "./rogue/rogue.ts";

const { schemas } = VAULT_KEEPING;
const SAVED = v.object({ state: schemas.state, tape: tapeSchema(schemas) });
const FIRST_SITTING = 10;
const LONGEST_SITTING = 200;
const CHAMPION_EVERY = 25;

/** Plays on to the end, or for `most` moves. Between sittings the game goes through JSON. */
export function tapedGame(seed, { pack = DOOM, most = Infinity } = {}) {
  const setup = { pack, seed, name: "Rodney", occasion: { type: "seeded" }, tag: "" };
  const run = { state: VAULT.begin(setup), tape: startTape(VAULT, setup), resumes: 0 };
  const dice = Dice.at(seed, "sittings");
  let sitting = FIRST_SITTING;
  let view = VAULT.viewOf(run.state);
  const send = (command) => {
    if (sitting-- === 0) {
      Object.assign(run, v.parse(SAVED, JSON.parse(JSON.stringify(run))));
      run.resumes++;
      sitting = dice.int(1, LONGEST_SITTING);
    }
    const events = playOnTape(VAULT, run.tape, run.state, command);
    view = VAULT.viewOf(run.state);
    return events;
  };
  const rogue = new Rogue(send, () => view, seed);
  for (let moves = 0; moves < most && !view.ending; moves++) rogue.move();
  send({ type: "giveUp" });
  return run;
}

/** Plays one game, now and then with a hero who wins, and throws unless its recording verifies. */
export async function recordVaultAndVerify(seed, options = {}) {
  const pack = Number(seed) % CHAMPION_EVERY === 0 ? CHAMPION : DOOM;
  const { state, tape, resumes } = tapedGame(seed, { pack, ...options });
  v.parse(schemas.state, state);
  const bytes = recordingOf(VAULT, tape, state);
  const recording = await readRecording(bytes);
  const outcome = verify(recording);
  if (outcome.verdict !== "confirmed") throw new Error(`${outcome.verdict}: ${outcome.reason}`);
  if (!Bun.deepEquals(outcome.result, VAULT.resultOf(state))) throw new Error("another result");
  const { commands } = recording.header;
  // Only now is it sure that every frame of a long game passes its schema.
  for (let index = 0; index <= commands; index++) recording.frameAt(index);
  return { commands, turns: state.turn, resumes, bytes: bytes.length };
}
