/** A pack's four texts, as a game or as all that is wrong with them. */
import { finished, type Steps } from "../../core/gradual.ts";
import { withStandIns } from "../../core/stand-ins.ts";
import { type Entries, readEntries } from "./grammar/entries.ts";
import { type Fault, Faults, faultText } from "./grammar/faults.ts";
import { FORMS, packFrom } from "./parts/whole.ts";
import { PACK_FILES, type PackFile, type PackText } from "./text.ts";
import type { Pack } from "./types.ts";

/** In bytes on a disk, and so at most as many characters. */
export const LARGEST_FILE = 4 * 1024 * 1024;

/** There is a pack exactly when there are no faults. */
export interface Reading {
  pack: Pack | null;
  faults: Fault[];
}

/** Never throws, and takes time in proportion to the texts' length, whatever they hold. */
export function readPack(text: PackText): Reading {
  return finished(reading(text));
}

function* reading(text: PackText): Steps<Reading> {
  const faults = new Faults();
  for (const file of PACK_FILES.filter((name) => text.files[name].length > LARGEST_FILE)) {
    faults.add({ file, line: 1, column: 1 }, "This file is over 4 MB.");
  }
  const pack = faults.count === 0 ? yield* assembled(text, faults) : null;
  return { pack: faults.count === 0 ? pack : null, faults: faults.inOrder(PACK_FILES) };
}

/** For a pack that is known to be sound, in steps. Throws if it has faults. */
export function* loadingPack(text: PackText): Steps<Pack> {
  const { pack, faults } = yield* reading(text);
  if (!pack) throw new Error(faults.map(faultText).join("\n"));
  return pack;
}

function* assembled(text: PackText, faults: Faults): Steps<Pack | null> {
  function* entriesOf(file: PackFile): Steps<Entries> {
    yield;
    return yield* readEntries(file, text.files[file], FORMS[file], faults);
  }
  return yield* packFrom(withStandIns(text.name), entriesOf, faults);
}
