/** Real recordings, and the means to edit them. */
import { zstdCompressSync, zstdDecompressSync } from "node:zlib";
import { MINES } from "../../../src/game/mines/mines.ts";
import { playOnTape } from "../../../src/game/recording/tape.ts";
import { recordingOf } from "../../../src/store/recordings/write.ts";
import { mineOf } from "../../../src/world/mine/mine.ts";
import { firstAttempt } from "../../bots/miner.ts";
import { beginRun, playRun } from "../../bots/recorded-miner.ts";

export const SETUP = firstAttempt(mineOf("Moria", { width: 24, height: 24 }), 1);

export function finish({ tape, state }, game = MINES) {
  playOnTape(game, tape, state, { type: "giveUp" });
  return recordingOf(game, tape, state);
}

/** The bot plays for at most so many commands, and then gives up. */
export function sample(most, setup = SETUP) {
  return finish(playRun(beginRun(setup), { most }));
}

/** Each line, parsed: the header, the first frame, and then one for each command. */
export function entriesOf(bytes) {
  const lines = zstdDecompressSync(bytes).toString().trimEnd().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** An entry that is a string is taken as the line itself. */
export function packed(entries) {
  const lines = entries.map((entry) => (typeof entry === "string" ? entry : JSON.stringify(entry)));
  return zstdCompressSync(lines.join("\n"));
}

export function edited(bytes, edit) {
  const entries = entriesOf(bytes);
  edit(entries);
  return packed(entries);
}
