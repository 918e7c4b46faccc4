/** Writing a pack out, for someone to make their own. */
import fs from "node:fs";
import { join } from "node:path";
import { listed } from "../../core/words.ts";
import { PACK_FILES, type PackText } from "../../world/pack/text.ts";
import { causeOf } from "../disk/causes.ts";
import { ifPossible, withFile } from "../disk/files.ts";
import { isPackFile, PackError } from "./folder.ts";

/** Writes all four files or none, and never over another. Throws a `PackError`. */
export function writeCopy({ files }: PackText, folder: string): void {
  const taken = (ifPossible(() => fs.readdirSync(folder)) ?? []).filter(isPackFile).sort();
  if (taken.length > 0) {
    const problem = `${folder} already has ${listed(taken)}, so nothing was written.`;
    throw new PackError([`${problem} Name a new folder.`]);
  }
  const written: string[] = [];
  try {
    fs.mkdirSync(folder, { recursive: true });
    for (const file of PACK_FILES) {
      withFile(join(folder, file), "wx", (opened) => {
        written.push(join(folder, file));
        fs.writeFileSync(opened, files[file]);
      });
    }
  } catch (error) {
    for (const path of written) ifPossible(() => fs.unlinkSync(path));
    throw new PackError([`Can't write a pack in ${folder}: ${causeOf(error)}.`]);
  }
}
