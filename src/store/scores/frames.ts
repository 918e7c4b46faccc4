/** What a hired frame leaves outside its character's save. Doing either twice is doing it once. */
import { stateOf } from "../../game/delves/frame.ts";
import type { Frame } from "../../game/delves/state.ts";
import type { Tape } from "../../game/recording/tape.ts";
import type { Parts } from "../../game/turns/turn-game.ts";
import type { DelveGame } from "../../world/delves/sites.ts";
import { lossBy } from "../disk/causes.ts";
import type { Environment } from "../paths.ts";
import { recordingOf } from "../recordings/write.ts";
import { writeWhole } from "../runs/documents.ts";
import { idOf } from "../runs/format.ts";
import type { Keeping } from "../runs/keeping.ts";
import { MINE_KEEPING } from "../runs/mines.ts";
import { VAULT_KEEPING } from "../runs/vault.ts";
import { Boards } from "./boards.ts";
import { entryFor } from "./entry.ts";

/** Each of these throws if the disk won't have it. */
interface Filing {
  score(): void;
  record(): void;
}

const FILINGS: { [Game in DelveGame]: (frame: Frame<Game>, where?: Environment) => Filing } = {
  mines: (frame, where) => filingOf(MINE_KEEPING, frame.tape, stateOf(frame), where),
  vault(frame, where) {
    // Every frame in one vault plays the same seed, and the board must tell them apart.
    const tag = `${frame.tape.setup.name}/${frame.hiredDay}`;
    const setup = { ...frame.tape.setup, tag, occasion: { type: "seeded" } } as const;
    return filingOf(VAULT_KEEPING, { ...frame.tape, setup }, stateOf(frame), where);
  },
};

const LOSSES = { score: "The game is not on its board", record: "No recording was kept" };

/** Scores or records a finished game. Returns a sentence to tell the player if it can't. */
export function fileFrame<Game extends DelveGame>(
  frame: Frame<Game>,
  step: keyof Filing,
  environment?: Environment,
): string[] {
  try {
    FILINGS[frame.game](frame, environment)[step]();
    return [];
  } catch (error) {
    return [lossBy(error, LOSSES[step])];
  }
}

function filingOf<P extends Parts>(
  keeping: Keeping<P>,
  tape: Tape<P>,
  state: P["state"],
  environment: Environment | undefined,
): Filing {
  const { setup } = tape;
  const boards = new Boards(keeping, environment);
  const origin = { id: idOf(keeping, setup), date: new Date().toISOString(), isImported: false };
  const entry = entryFor(keeping, { setup, state }, origin);
  if (!entry) throw new Error("it has not ended");
  return {
    score() {
      // Its maps are its character's, and would hide those of heroes who played there alone.
      boards.add({ ...entry, legacy: undefined });
      boards.writeMorgue(entry.venue);
    },
    record() {
      if (boards.recordingOf(entry)) return;
      writeWhole(boards.recordingPath(entry), recordingOf(keeping.rules, tape, state));
    },
  };
}
