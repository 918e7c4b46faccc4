/** From a stranger's bytes to JSON, within limits on size, depth and effort. */
import { zstdDecompressSync } from "node:zlib";
import { grouped } from "../../core/words.ts";
import { bulkOf } from "../json.ts";
import { peek } from "../schema/parts.ts";
import { damaged, MAX_COMMANDS, MAX_TEXT_BYTES, MEGABYTE, RecordingError } from "./format.ts";

const ZSTD_MARK = [0x28, 0xb5, 0x2f, 0xfd];
/** The header and the first frame come before the commands. */
export const OPENING_LINES = 2;
const MAX_DEPTH = 32;
/** In one line. */
const MAX_VALUES = 500_000;

export const NOT_A_RECORDING = "it isn't a recording of Orrery's";

export function tooLarge(how: string): RecordingError {
  return new RecordingError(`it is too large: ${how}`);
}

/** Text that has already been unpacked is taken as it is. */
export function linesOf(bytes: Uint8Array): string[] {
  if (bytes.length === 0) throw new RecordingError("it is empty");
  const isPacked = ZSTD_MARK.every((byte, index) => bytes[index] === byte);
  const text = new TextDecoder().decode(isPacked ? unpacked(bytes) : bytes);
  const most = OPENING_LINES + MAX_COMMANDS;
  const lines = text.trimEnd().split("\n", most + 1);
  if (!/^\s*\{/.test(text)) throw new RecordingError(NOT_A_RECORDING);
  if (lines.length > most) throw tooLarge(`it has over ${grouped(MAX_COMMANDS)} commands`);
  return lines;
}

function unpacked(bytes: Uint8Array): Uint8Array {
  try {
    return zstdDecompressSync(bytes, { maxOutputLength: MAX_TEXT_BYTES });
  } catch (error) {
    const code = peek(error, "code");
    if (code === "ERR_BUFFER_TOO_LARGE") {
      throw tooLarge(`it unpacks to over ${MAX_TEXT_BYTES / MEGABYTE} MB`);
    }
    throw code === "Z_BUF_ERROR"
      ? new RecordingError("it is cut short")
      : damaged("it can't be unpacked");
  }
}

/**
 * About how many values some JSON holds, found without parsing it. Throws if parsing would take
 * too much memory, or leave something too deep to walk.
 */
export function valuesIn(json: string, what: string): number {
  const { values, depth } = bulkOf(json);
  if (depth > MAX_DEPTH) throw damaged(`${what} is nested too deeply`);
  if (values > MAX_VALUES) throw tooLarge(`${what} holds over ${grouped(MAX_VALUES)} values`);
  return values;
}
