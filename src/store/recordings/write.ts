/** Making the recording of a finished game, by playing its tape again. */
import { renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { constants, zstdCompressSync } from "node:zlib";
import { restarted, type Tape } from "../../game/recording/tape.ts";
import type { Parts, TurnGame } from "../../game/turns/turn-game.ts";
import { ifPossible, makeFolder, syncFolder, writeSynced } from "../disk/files.ts";
import { FORMAT, type Header, MAX_TEXT_BYTES, RecordingError, VERSION } from "./format.ts";
import { Recorder } from "./recorder.ts";

/** The tightest packing is slow, so longer text gets a level that won't hold up the screen. */
const LEVELS = { tight: 19, quick: 9 };
const MOST_TIGHT_BYTES = 128 * 1024;

/**
 * The bytes of the file. A tape that doesn't lead to `state` gives a recording of the end alone.
 * `begun` is a recorder that has been following the tape, and so has less left to do.
 */
export function recordingOf<P extends Parts>(
  game: TurnGame<P>,
  tape: Tape<P>,
  state: P["state"],
  begun?: Recorder<P>,
): Uint8Array {
  const result = game.resultOf(state);
  if (!result) throw new RecordingError("the game isn't over");
  const recorder = tape.rules === game.rules ? (begun ?? new Recorder(game, tape)) : undefined;
  const frames = recorder?.framesUpTo(state);
  if (!frames) return recordingOf(game, restarted(game, tape, state), state);
  const header: Header = {
    game: game.name,
    rules: game.rules,
    isWhole: tape.from === null,
    commands: frames.length - 1,
    result,
    setup: tape.setup,
  };
  const lines = [JSON.stringify({ format: FORMAT, version: VERSION, ...header }), ...frames];
  const text = Buffer.from(`${lines.join("\n")}\n`);
  if (text.length > MAX_TEXT_BYTES) throw new RecordingError("the game is too long to record");
  const level = text.length > MOST_TIGHT_BYTES ? LEVELS.quick : LEVELS.tight;
  const params = { [constants.ZSTD_c_compressionLevel]: level, [constants.ZSTD_c_checksumFlag]: 1 };
  return zstdCompressSync(text, { params });
}

/** Writes a recording whole or not at all, making its folder if need be. Throws if it can't. */
export function saveRecording(path: string, bytes: Uint8Array): void {
  const draft = `${path}.${process.pid}.tmp`;
  makeFolder(dirname(path));
  try {
    writeSynced(draft, bytes);
    renameSync(draft, path);
  } finally {
    ifPossible(() => rmSync(draft, { force: true }));
  }
  syncFolder(dirname(path));
}
