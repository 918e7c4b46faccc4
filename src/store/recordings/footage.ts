/** Adding to the frames that a game in progress has kept, and reading them back. */
import { crc32, zstdCompressSync, zstdDecompressSync } from "node:zlib";
import { sumOf } from "../../core/numbers.ts";
import { grouped } from "../../core/words.ts";
import type { Footage } from "../../game/recording/tape.ts";
import { ifPossible } from "../disk/files.ts";
import { MAX_COMMANDS, MAX_TEXT_BYTES, MEGABYTE, RecordingError } from "./format.ts";

/** Loose text is packed at this length: enough to pack well, and too little to hold up a key. */
const BATCH_LENGTH = 64 * 1024;
export const MAX_BATCHES = MAX_TEXT_BYTES / BATCH_LENGTH;
/** A character may have two games in progress, and their save must still have room. */
const MAX_PACKED_LENGTH = 6 * MEGABYTE;

export const TOO_LONG = "the game is too long to record";

/** `offset` is how much of the tape has then been filmed. Throws a `RecordingError` when full. */
export function withFrame(footage: Footage, line: string, offset: number): Footage {
  if (footage.frames > MAX_COMMANDS) {
    throw new RecordingError(`a recording holds at most ${grouped(MAX_COMMANDS)} commands`);
  }
  const text = `${line}\n`;
  const longer = {
    packed: footage.packed,
    loose: footage.loose + text,
    frames: footage.frames + 1,
    checksum: crc32(text, footage.checksum),
    offset,
  };
  return longer.loose.length < BATCH_LENGTH ? longer : withLoosePacked(longer);
}

/** A line for each frame, or undefined if they are no longer as they were written. */
export function textOf({ packed, loose, frames, checksum }: Footage): Buffer | undefined {
  const parts: Buffer[] = [];
  let room = MAX_TEXT_BYTES;
  for (const batch of packed) {
    const unpack = () =>
      zstdDecompressSync(Buffer.from(batch, "base64"), { maxOutputLength: room });
    const part = ifPossible(unpack);
    if (!part) return undefined;
    parts.push(part);
    room -= part.length;
  }
  const text = Buffer.concat([...parts, Buffer.from(loose)]);
  return crc32(text) === checksum && linesIn(text) === frames ? text : undefined;
}

function withLoosePacked(footage: Footage): Footage {
  const packed = [...footage.packed, zstdCompressSync(footage.loose).toString("base64")];
  const length = sumOf(packed, (batch) => batch.length);
  if (packed.length > MAX_BATCHES || length > MAX_PACKED_LENGTH) throw new RecordingError(TOO_LONG);
  return { ...footage, packed, loose: "" };
}

function linesIn(text: Buffer): number {
  let count = 0;
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) count++;
  return count;
}
