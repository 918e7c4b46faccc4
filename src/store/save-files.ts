/** The files that make up one character, and their names. */
import fs from "node:fs";
import { basename, join } from "node:path";
import { printable } from "../core/text.ts";
import { causeOf } from "./disk/causes.ts";
import { syncFolder } from "./disk/files.ts";
import { Lock } from "./disk/lock.ts";
import { SaveError } from "./save-error.ts";
import { slugOf } from "./slug.ts";

export const ENDINGS = {
  main: ".json",
  copy: ".kept",
  lock: ".lock",
  unfinished: ".unfinished",
  aside: ".damaged",
} as const;

const MAX_SLUG_LENGTH = 24;
const TAG_BYTES = 3;

export class SaveFiles {
  readonly main: string;
  readonly copy: string;
  readonly lock: string;
  readonly unfinished: string;
  /** The main file's name, fit to show. */
  readonly name: string;

  /** `id` is the main file's name without its ending. */
  constructor(
    readonly folder: string,
    readonly id: string,
  ) {
    if (/[/\0]/.test(id)) throw new SaveError("missing", `There is no save called ${id}.`);
    this.main = join(folder, id + ENDINGS.main);
    this.copy = join(folder, id + ENDINGS.copy);
    this.lock = join(folder, id + ENDINGS.lock);
    this.unfinished = join(folder, id + ENDINGS.unfinished);
    this.name = printable(basename(this.main));
  }

  /** Names for a new character: plain lower-case letters from theirs, and a tag that is unique. */
  static unused(folder: string, captain: string): SaveFiles {
    const tag = crypto.getRandomValues(new Uint8Array(TAG_BYTES)).toHex();
    const files = new SaveFiles(folder, `${slugOf(captain, MAX_SLUG_LENGTH) || "captain"}-${tag}`);
    const isUsed = [files.main, files.copy, files.lock].some((path) => fs.existsSync(path));
    return isUsed ? SaveFiles.unused(folder, captain) : files;
  }

  /** Where the next damaged file can go without replacing an earlier one. */
  nextAside(): string {
    for (let number = 1; ; number++) {
      const path = join(this.folder, `${this.id}.${number}${ENDINGS.aside}`);
      if (!fs.existsSync(path)) return path;
    }
  }

  /** Deletes the save and its copy, or throws a `SaveError`. Take the lock first. */
  remove(): void {
    try {
      // The copy goes first: left alone, it would bring back an earlier game.
      for (const path of [this.unfinished, this.copy, this.main]) fs.rmSync(path, { force: true });
      syncFolder(this.folder);
    } catch (error) {
      throw new SaveError("unwritable", `Can't delete ${this.name}: ${causeOf(error)}.`);
    }
  }

  /** Throws a `SaveError` if another process has it, or the system's error if it can't be made. */
  takeLock(): Lock {
    const lock = Lock.take(this.lock);
    if (lock) return lock;
    throw new SaveError("locked", `${this.name} is open in another Orrery. Quit that one first.`);
  }
}

/** The ids of the files in a listing that have one of some endings, each once. */
export function idsAmong(names: readonly string[], endings: readonly string[]): string[] {
  const ids = endings.flatMap((ending) =>
    names.filter((name) => name.endsWith(ending)).map((name) => name.slice(0, -ending.length)),
  );
  return [...new Set(ids)];
}
