/** How a file from an earlier version is brought up to this one. */

import { EDITION } from "../core/seed.ts";
import { peek } from "./schema/parts.ts";

type Json = Record<string, unknown>;

/** It is given JSON that nothing has checked; if it throws, the file counts as damaged. */
type Migration = (older: Json) => Json;

export interface Format {
  /** What its files have as their `format`. */
  name: string;
  /**
   * The first turns version 1 into version 2, and so on: adding one raises the version. A new field
   * whose schema has a default needs none. A hired frame's game is in a save, so a change to a run's
   * state or tape needs a step for both.
   */
  migrations: readonly Migration[];
}

export const SAVE_FORMAT: Format = { name: "orrery-save", migrations: [] };
export const RUN_FORMAT: Format = { name: "orrery-run", migrations: [] };
export const SCORE_FORMAT: Format = { name: "orrery-score", migrations: [] };
/** Its migrations are given the header, with the text of each later line in `lines`. */
export const RECORDING_FORMAT: Format = { name: "orrery-recording", migrations: [] };

/** The fields that a file of today begins with. */
export function markOf({ name, migrations }: Format): { format: string; version: number } {
  return { format: name, version: migrations.length + 1 };
}

/** Whether a file is of a later version of its format, or of a later edition of the universe. */
export function isNewer(format: Format, json: unknown): boolean {
  const exceeds = (field: string, most: number) => {
    const value = peek(json, field);
    return typeof value === "number" && value > most;
  };
  return exceeds("version", markOf(format).version) || exceeds("edition", EDITION);
}

/** Undefined if its `version` has never been one of the format's, or a step fails. */
export function migrated(format: Format, json: Json): Json | undefined {
  const { version } = json;
  if (typeof version !== "number" || !Number.isInteger(version)) return undefined;
  if (version < 1 || version > markOf(format).version) return undefined;
  try {
    return format.migrations.slice(version - 1).reduce((older, migrate) => migrate(older), json);
  } catch {
    return undefined;
  }
}
