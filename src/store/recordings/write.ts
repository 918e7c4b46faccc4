import { constants, zstdCompressSync } from "node:zlib";
import { type Footage, NO_FOOTAGE, type Tape } from "../../game/recording/tape.ts";
import type { Parts, TurnGame } from "../../game/turns/turn-game.ts";
import { markOf, RECORDING_FORMAT } from "../migrations.ts";
import { TOO_LONG, textOf, withFrame } from "./footage.ts";
import { type Header, MAX_TEXT_BYTES, RecordingError } from "./format.ts";
import { Recorder } from "./recorder.ts";

/** The tightest packing is slow, so longer text gets a level that won't hold up the screen. */
const LEVELS = { tight: 19, quick: 9 };
const MOST_TIGHT_BYTES = 128 * 1024;

/**
 * The bytes of the file. A tape that doesn't lead to `state` gives the footage that it had, and the end.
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
  const recorder = begun ?? new Recorder(game, tape, state);
  const isTrue = recorder.leadsTo(state);
  const hasFilmedEnd = isTrue && tape.played !== "";
  const footage = hasFilmedEnd ? tape.footage : withLastView(game.viewOf(state), recorder.found);
  const frames = textOf(footage);
  if (!frames) {
    if (recorder.found.frames === 0) throw new RecordingError(TOO_LONG);
    // Damaged footage is worked out afresh, as far back as the commands go.
    return recordingOf(game, { ...tape, footage: NO_FOOTAGE }, state);
  }
  const header: Header = {
    game: game.name,
    rules: game.rules,
    isWhole: isTrue && tape.from === null,
    commands: footage.frames - 1,
    result,
    setup: tape.setup,
  };
  const opening = `${JSON.stringify({ ...markOf(RECORDING_FORMAT), ...header })}\n`;
  return packed(Buffer.concat([Buffer.from(opening), frames]));
}

/** Adds a frame that no command led to. */
function withLastView(view: unknown, footage: Footage): Footage {
  const frame = { view, events: [] };
  return withFrame(footage, JSON.stringify(footage.frames === 0 ? frame : [null, [frame]]), 0);
}

function packed(text: Buffer): Uint8Array {
  if (text.length > MAX_TEXT_BYTES) throw new RecordingError(TOO_LONG);
  const level = text.length > MOST_TIGHT_BYTES ? LEVELS.quick : LEVELS.tight;
  const params = { [constants.ZSTD_c_compressionLevel]: level, [constants.ZSTD_c_checksumFlag]: 1 };
  return zstdCompressSync(text, { params });
}
