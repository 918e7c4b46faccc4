/**
 * The fixtures: for each version of the formats, a player's home as that version wrote it.
 * Released fixtures are never edited. If one stops opening whole, so have players' own files: mend the
 * reader, or add a migration and write the next set with `scripts/fixtures`.
 */
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import {
  RECORDING_FORMAT,
  RUN_FORMAT,
  SAVE_FORMAT,
  SCORE_FORMAT,
} from "../../../src/store/migrations.ts";

export const FIXTURES = join(import.meta.dir, "../fixtures");

const FORMATS = [SAVE_FORMAT, RUN_FORMAT, SCORE_FORMAT, RECORDING_FORMAT];

/** A migration of any format begins a new set. */
export const CURRENT_SET = `v${1 + FORMATS.flatMap(({ migrations }) => migrations).length}`;

/** Where each kind of file is in a set. */
export const FOLDERS = {
  saves: "orrery/saves",
  runs: "orrery/runs",
  scores: "orrery/scores",
  recordings: "orrery/recordings",
  settings: "config",
  packs: "crypt",
  layouts: "layouts",
};

export function environmentOf(home) {
  return { XDG_DATA_HOME: home, XDG_CONFIG_HOME: join(home, FOLDERS.settings) };
}

/** As paths within the set. */
export function filesOf(set, kind) {
  const pattern = new Bun.Glob(`${FOLDERS[kind]}/**`);
  return Array.from(pattern.scanSync(join(FIXTURES, set))).sort();
}

export function allSets() {
  return readdirSync(FIXTURES).filter((name) => /^v\d+$/.test(name));
}

export function copySet(set, home) {
  cpSync(join(FIXTURES, set), home, { recursive: true });
  return home;
}
