/** Putting a friend's game on your own board. */
import * as v from "valibot";
import { printable } from "../../core/text.ts";
import type { Parts } from "../../game/turns/turn-game.ts";
import { causeOf } from "../disk/causes.ts";
import { RecordingError } from "../recordings/format.ts";
import { readRecording, recordingBytesAt } from "../recordings/open.ts";
import type { Recording } from "../recordings/recording.ts";
import { verify } from "../recordings/verify.ts";
import { writeWhole } from "../runs/documents.ts";
import { idOf } from "../runs/format.ts";
import type { Keeping } from "../runs/keeping.ts";
import type { Runs } from "../runs/runs.ts";
import { type Entry, entryFor } from "./entry.ts";

export interface Offered {
  path: string;
  /** Read once, so that what is kept is what was verified. */
  bytes: Uint8Array;
  recording: Recording;
}

/** Rejects with a `RecordingError`. */
export async function readOffer(path: string): Promise<Offered> {
  try {
    const bytes = recordingBytesAt(path);
    return { path, bytes, recording: await readRecording(bytes) };
  } catch (error) {
    throw refusal(path, causeOf(error));
  }
}

/** Throws a `RecordingError` with the reason for refusing it, or a `SaveError`. */
export function importGame<P extends Parts>(
  { keeping, boards }: Runs<P>,
  { path, bytes, recording }: Offered,
): { entry: Entry; isNew: boolean } {
  const { game } = recording.header;
  if (game !== keeping.game) throw refusal(path, `it is of the ${game}, not the ${keeping.game}`);
  const verdict = verify(recording);
  if (verdict.verdict === "refuted") throw refusal(path, `it is refuted: ${verdict.reason}`);
  if (verdict.verdict === "unverifiable") {
    throw refusal(path, `it can't be verified: ${verdict.reason}`);
  }
  const setup = v.parse(keeping.schemas.setup, verdict.setup);
  const origin = { id: idOf(keeping, setup), date: new Date().toISOString(), isImported: true };
  const entry = entryFor(keeping, { setup, state: endOf(keeping, setup, recording) }, origin);
  if (!entry) throw refusal(path, "the game isn't over");
  const isNew = !boards.has(entry);
  if (isNew) writeWhole(boards.recordingPath(entry), bytes);
  boards.add(entry);
  boards.writeMorgue(entry.venue);
  return { entry, isNew };
}

function endOf<P extends Parts>(
  { rules, schemas }: Keeping<P>,
  setup: P["setup"],
  { reel }: Recording,
): P["state"] {
  const state = rules.begin(setup);
  for (let index = 1; index <= reel.last; index++) {
    rules.play(state, v.parse(schemas.command, reel.commandAt(index)));
  }
  return state;
}

function refusal(path: string, reason: string): RecordingError {
  return new RecordingError(printable(`can't import ${path}: ${reason}`));
}
