/** Packs on a disk, in folders that are removed after the tests. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Give it `afterAll`. It returns a function that makes a folder holding `files`. */
export function scratchFolders(afterAll) {
  const root = mkdtempSync(join(tmpdir(), "orrery-packs-"));
  afterAll(() => rmSync(root, { recursive: true }));
  return (files = {}, name = "crypt") => {
    const folder = join(mkdtempSync(join(root, "in-")), name);
    mkdirSync(folder);
    for (const [file, data] of Object.entries(files)) writeFileSync(join(folder, file), data);
    return folder;
  };
}
