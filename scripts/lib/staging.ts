import { mkdirSync, mkdtempSync, renameSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";

/**
 * Runs a build in a folder of its own, and moves the files named into `destination`, each whole or
 * not at all. Whatever else the build leaves behind is thrown away.
 */
export async function buildInto(
  destination: string,
  files: readonly string[],
  build: (folder: string) => Promise<void>,
): Promise<void> {
  const started = new Date();
  mkdirSync(destination, { recursive: true });
  const folder = mkdtempSync(join(destination, ".unfinished-"));
  try {
    await build(folder);
    for (const file of files) {
      // Dated from the start, so that a file edited during the build still counts as newer.
      utimesSync(join(folder, file), started, started);
      renameSync(join(folder, file), join(destination, file));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
