/** Making the recording of a finished game, by playing its tape again. */
import { renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { constants, zstdCompressSync } from "node:zlib";
import { grouped } from "../../core/words.ts";
import { diff, isSame, patched } from "../../game/recording/patch.ts";
import { commandsOn, restarted, startOf, type Tape } from "../../game/recording/tape.ts";
import type { Parts, TurnGame } from "../../game/turns/turn-game.ts";
import { ifPossible, makeFolder, syncFolder, writeSynced } from "../disk/files.ts";
import {
  FORMAT,
  type Header,
  MAX_COMMANDS,
  MAX_TEXT_BYTES,
  RecordingError,
  VERSION,
} from "./format.ts";

const PACKING = { [constants.ZSTD_c_compressionLevel]: 19, [constants.ZSTD_c_checksumFlag]: 1 };

/** The bytes of the file. A tape that doesn't lead to `state` gives a recording of the end alone. */
export function recordingOf<P extends Parts>(
  game: TurnGame<P>,
  tape: Tape<P>,
  state: P["state"],
): Uint8Array {
  const result = game.resultOf(state);
  if (!result) throw new RecordingError("the game isn't over");
  const frames = tape.rules === game.rules ? framesUpTo(game, tape, state) : undefined;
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
  return zstdCompressSync(text, { params: PACKING });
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

/** A line for each frame, or undefined if the game turns out otherwise than `end`. */
function framesUpTo<P extends Parts>(
  game: TurnGame<P>,
  tape: Tape<P>,
  end: P["state"],
): string[] | undefined {
  const commands = commandsOn(tape);
  if (commands.length > MAX_COMMANDS) {
    throw new RecordingError(`a recording holds at most ${grouped(MAX_COMMANDS)} commands`);
  }
  const state = startOf(game, tape);
  const first = JSON.stringify({ view: game.viewOf(state), events: [] });
  const lines = [first];
  // Kept as a reader will have it, and so apart from anything that the rules may go on to change.
  let shown: unknown = JSON.parse(first);
  for (const command of commands) {
    const events = game.play(state, command);
    const patch = JSON.stringify(diff(shown, { view: game.viewOf(state), events }) ?? {});
    shown = patched(shown, JSON.parse(patch));
    lines.push(`[${JSON.stringify(command)},${patch}]`);
  }
  const outcomeOf = (reached: P["state"]) => [game.viewOf(reached), game.resultOf(reached)];
  return isSame(outcomeOf(state), outcomeOf(end)) ? lines : undefined;
}
