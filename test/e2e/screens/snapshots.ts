/** A stop's file in snapshots/. `UPDATE_SNAPSHOTS=1 scripts/test screens` rewrites them all. */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Visit } from "./rehearsal.ts";

const FOLDER = join(import.meta.dir, "snapshots");
/** Score boards say when a game ended. */
const DATE = /\d{4}-\d\d-\d\d/g;
/** A recording is named by a hash that any edit to its pack changes. */
const RECORDING_ID = /[\da-f]{12}(?=\.orrec)/g;

export const IS_UPDATING = process.env.UPDATE_SNAPSHOTS === "1";

/** The top scene at each size, without its art, so that a new texture or backdrop changes nothing. */
export function snapshotOf({ views }: Visit): string {
  return views
    .toSorted((a, b) => a.size.width - b.size.width)
    .map(({ size: { width, height }, lettering }) =>
      [`${width}x${height} `.padEnd(width, "="), ...lettering, ""].join("\n"),
    )
    .join("")
    .replace(DATE, "YYYY-MM-DD")
    .replace(RECORDING_ID, "############");
}

export function pinned(name: string): string | undefined {
  return existsSync(pathOf(name)) ? readFileSync(pathOf(name), "utf8") : undefined;
}

export function pin(visit: Visit) {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(pathOf(visit.name), snapshotOf(visit));
}

export function pinnedNames(): string[] {
  return readdirSync(FOLDER).map((file) => basename(file, ".txt"));
}

export function unpin(name: string) {
  rmSync(pathOf(name));
}

function pathOf(name: string) {
  return join(FOLDER, `${name}.txt`);
}
