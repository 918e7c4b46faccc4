import * as v from "valibot";
import { quoted } from "../../core/guesses.ts";
import { namesOf } from "../../core/tables.ts";
import { printable } from "../../core/text.ts";
import { counted } from "../../core/words.ts";
import { causeOf } from "../disk/causes.ts";
import { readBounded } from "../disk/files.ts";
import { peek } from "../schema/parts.ts";
import {
  damaged,
  FORMAT,
  HEADER,
  type Header,
  MAX_FILE_BYTES,
  RecordingError,
  VERSION,
} from "./format.ts";
import { RECORDED_GAMES } from "./games.ts";
import { linesOf, NOT_A_RECORDING, parsed, valuesIn } from "./lines.ts";
import { Recording } from "./recording.ts";

/** Rejects with a `RecordingError` that names the file and says what is wrong with it. */
export async function openRecording(path: string): Promise<Recording> {
  try {
    const bytes = readBounded(path, MAX_FILE_BYTES);
    if (!bytes) throw new RecordingError("there is no such file");
    return await readRecording(bytes);
  } catch (error) {
    throw new RecordingError(printable(`can't read ${path}: ${causeOf(error)}`));
  }
}

export async function readRecording(bytes: Uint8Array): Promise<Recording> {
  const lines = linesOf(bytes);
  const header = headerOf(lines.shift() ?? "");
  const game = namesOf(RECORDED_GAMES).find((name) => name === header.game);
  if (!game) {
    throw new RecordingError(`it is of a game that this Orrery lacks, ${quoted(header.game)}`);
  }
  const held = lines.length - 1;
  if (held !== header.commands) {
    const how = held < header.commands ? "it is cut short" : "it is damaged";
    const claimed = counted(header.commands, "command");
    throw new RecordingError(`${how}: it should hold ${claimed}, but has ${Math.max(0, held)}`);
  }
  return new Recording({ ...header, game }, await RECORDED_GAMES[game](), lines);
}

function headerOf(line: string): Header {
  valuesIn(line, "line 1");
  const fields = parsed(line);
  if (peek(fields, "format") !== FORMAT) throw new RecordingError(NOT_A_RECORDING);
  const version = peek(fields, "version");
  if (typeof version === "number" && version > VERSION) {
    throw new RecordingError("it was made by a later Orrery; update to play it");
  }
  const header = v.safeParse(HEADER, fields, { abortEarly: true });
  if (header.success && version === VERSION) return header.output;
  throw damaged(`line 1 has no sound "${header.issues?.[0].path?.[0].key ?? "version"}"`);
}
