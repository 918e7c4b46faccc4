import { basename } from "node:path";
import * as v from "valibot";
import { EDITION } from "../../core/seed.ts";
import { causeOf } from "../disk/causes.ts";
import { readBounded, replaceFile } from "../disk/files.ts";
import { jsonIn } from "../json.ts";
import { type Format, isNewer, markOf, migrated } from "../migrations.ts";
import { type Problem, SaveError, unwritable } from "../save-error.ts";
import type { Schema } from "../schema/parts.ts";

const MAX_BYTES = 128 * 1024 * 1024;

export const DATE: Schema<string> = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((date) => !Number.isNaN(Date.parse(date))),
);

export function documentOf(format: Format, contents: object): Buffer {
  return Buffer.from(`${JSON.stringify({ ...markOf(format), edition: EDITION, ...contents })}\n`);
}

/** Never throws, and changes nothing. */
export function readDocument<T>(
  path: string,
  format: Format,
  schema: Schema<T>,
): T | SaveError<Problem> {
  const refusal = (kind: Problem, verdict: string) =>
    new SaveError(kind, `${basename(path)} ${verdict}.`);
  let bytes: Buffer | undefined;
  try {
    bytes = readBounded(path, MAX_BYTES);
  } catch (error) {
    return refusal("unreadable", `can't be read: ${causeOf(error)}`);
  }
  if (!bytes) return refusal("missing", "is missing");
  const { json, fault } = jsonIn(new TextDecoder().decode(bytes));
  if (fault) return refusal("damaged", `is damaged: ${fault}`);
  if (!v.is(v.looseObject({ format: v.literal(format.name) }), json)) {
    return refusal("foreign", "isn't one of Orrery's");
  }
  if (isNewer(format, json)) {
    return refusal("newer", "is from a newer Orrery; update to use it");
  }
  const current = migrated(format, json);
  if (!current) return refusal("damaged", "is damaged: it can't be brought up to date");
  const { success, output, issues } = v.safeParse(schema, current, { abortEarly: true });
  if (success) return output;
  return refusal("damaged", `is damaged: "${v.getDotPath(issues[0])}" makes no sense`);
}

/**
 * Throws a `SaveError`, leaving whatever was there. Any number of processes may do this at once,
 * unless they name the same `unfinished` file.
 */
export function writeWhole(path: string, bytes: Uint8Array, unfinished?: string): void {
  try {
    replaceFile(path, bytes, { unfinished });
  } catch (error) {
    throw unwritable(path, error);
  }
}
