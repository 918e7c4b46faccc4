import * as v from "valibot";
import { quoted } from "../../core/guesses.ts";
import { namesOf } from "../../core/tables.ts";
import { printable } from "../../core/text.ts";
import { counted } from "../../core/words.ts";
import { causeOf } from "../disk/causes.ts";
import { readBounded } from "../disk/files.ts";
import { parsed } from "../json.ts";
import { markOf, migrated, RECORDING_FORMAT } from "../migrations.ts";
import { damaged, HEADER, type Header, MAX_FILE_BYTES, RecordingError } from "./format.ts";
import { RECORDED_GAMES } from "./games.ts";
import { linesOf, NOT_A_RECORDING, valuesIn } from "./lines.ts";
import { Recording } from "./recording.ts";

/** Rejects with a `RecordingError` that names the file and says what is wrong with it. */
export async function openRecording(path: string): Promise<Recording> {
  try {
    return await readRecording(recordingBytesAt(path));
  } catch (error) {
    throw new RecordingError(printable(`can't read ${path}: ${causeOf(error)}`));
  }
}

export function recordingBytesAt(path: string): Uint8Array {
  const bytes = readBounded(path, MAX_FILE_BYTES);
  if (!bytes) throw new RecordingError("there is no such file");
  return bytes;
}

export async function readRecording(bytes: Uint8Array): Promise<Recording> {
  const { lines, ...header } = contentsOf(linesOf(bytes));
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

function contentsOf([first = "", ...lines]: string[]): Header & { lines: string[] } {
  valuesIn(first, "line 1");
  const fields = parsed(first);
  const { format, version } = markOf(RECORDING_FORMAT);
  if (!v.is(v.looseObject({ format: v.literal(format) }), fields)) {
    throw new RecordingError(NOT_A_RECORDING);
  }
  if (typeof fields.version === "number" && fields.version > version) {
    throw new RecordingError("it was made by a later Orrery; update to play it");
  }
  const current = migrated(RECORDING_FORMAT, { ...fields, lines });
  if (!current) throw damaged('line 1 has no sound "version"');
  const header = v.safeParse(HEADER, current, { abortEarly: true });
  if (!header.success) throw damaged(`line 1 has no sound "${header.issues[0].path?.[0].key}"`);
  return { ...header.output, lines: v.parse(v.array(v.string()), current.lines) };
}
