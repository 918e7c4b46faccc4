import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { makeHome } from "../e2e/harness.ts";

/** A folder with these texts at these paths, until `cleanUp`. */
export function folderWith(files) {
  const folder = makeHome();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}
