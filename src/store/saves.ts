/** The folder of saved characters. */

import fs from "node:fs";
import type { Seed } from "../core/seed.ts";
import type { Voyage } from "../game/voyage/voyage.ts";
import { causeOf, isUnmade } from "./disk/causes.ts";
import { ifPossible } from "./disk/files.ts";
import { Lock } from "./disk/lock.ts";
import { type Heading, readHeading, type Summary } from "./heading.ts";
import type { Loaded } from "./loading.ts";
import { wholeSaves } from "./on-demand.ts";
import type { OpenSave } from "./open-save.ts";
import { savesFolder } from "./paths.ts";
import { type Problem, SaveError } from "./save-error.ts";
import { ENDINGS, idsAmong, SaveFiles } from "./save-files.ts";

export type { OpenSave };
export { SaveError };

/** A character who can be played. */
export interface SaveSummary extends Summary {
  kind: "character";
  id: string;
  playedAt: Date;
  isOpenElsewhere: boolean;
}

/** A file that can't be played. Only a `damaged` one can be removed. */
export interface SaveProblem {
  kind: "problem";
  id: string;
  /** The file's name, fit to show. */
  file: string;
  problem: Problem;
  /** A sentence that names the file and the cause. */
  message: string;
  /** When the file last changed, or 1970 if there is no telling. */
  changedAt: Date;
}

export type SaveEntry = SaveSummary | SaveProblem;

/** A save dated further ahead than this was written by a wrong clock. */
const CLOCK_SLACK_MS = 60_000;
const NEVER = new Date(0);

export class Saves {
  private readonly opened = new Map<string, OpenSave>();
  /** Those that would not open, whatever their headings say. */
  private readonly refused = new Set<string>();

  constructor(readonly folder = savesFolder()) {}

  /** The characters, most recently played first, then the problems. Never throws, or writes. */
  list(): SaveEntry[] {
    let ids: string[];
    try {
      ids = this.idsEnding(ENDINGS.main, ENDINGS.copy);
    } catch (error) {
      return isUnmade(error) ? [] : [this.folderProblem(error)];
    }
    const entries = ids.map((id) => this.entryFor(id));
    return [
      ...entries.filter((entry) => entry.kind === "character").sort(byRecency),
      ...entries.filter((entry) => entry.kind === "problem" && entry.problem !== "missing"),
    ];
  }

  /** Never throws: if the character can't be saved yet, `write` will say why. */
  create(voyage: Voyage): OpenSave {
    const files = SaveFiles.unused(this.folder, voyage.captain.name);
    const fresh = { voyage, notices: [], bytes: undefined, isWhole: false };
    return this.begin(files, fresh, undefined);
  }

  /**
   * Locks and loads a character, and makes them the last played; or throws a `SaveError`. One that
   * is already open here is returned as it stands.
   */
  open(id: string): OpenSave {
    const already = this.openHere(id);
    if (already) return already;
    const files = new SaveFiles(this.folder, id);
    // Nothing is made beside a file that isn't ours, not even a lock.
    const loaded = this.loadOrThrow(files);
    const lock = lockIfWritable(files);
    try {
      const { isCurrent } = wholeSaves.loading();
      const latest = isCurrent(loaded, files) ? loaded : this.loadOrThrow(files);
      return this.begin(files, latest, lock);
    } catch (error) {
      lock?.release();
      throw error;
    }
  }

  /** A copy of a character as they were last saved, if they load. It locks and writes nothing. */
  peek(id: string): Voyage | undefined {
    const loaded = wholeSaves.loading().load(new SaveFiles(this.folder, id));
    return loaded instanceof SaveError ? undefined : loaded.voyage;
  }

  /** Only the universe that a save names, which is far quicker than `peek`. */
  peekAtSeed(id: string): Seed | undefined {
    return wholeSaves.loading().seedIn(new SaveFiles(this.folder, id));
  }

  /**
   * Deletes a character or a damaged save, closing it if it is open here; or throws a `SaveError`,
   * and leaves it open.
   */
  remove(id: string): void {
    const files = new SaveFiles(this.folder, id);
    const loaded = wholeSaves.loading().load(files);
    const problem = loaded instanceof SaveError ? loaded.kind : undefined;
    if (problem && problem !== "damaged" && problem !== "missing") throw loaded;
    const save = this.openHere(id);
    if (problem !== "missing") {
      const lock = save?.isLocked ? undefined : lockIfWritable(files);
      try {
        files.remove();
      } finally {
        lock?.release();
      }
    }
    save?.close();
  }

  private loadOrThrow(files: SaveFiles): Loaded {
    const loaded = wholeSaves.loading().load(files);
    if (!(loaded instanceof SaveError)) return loaded;
    this.refused.add(files.id);
    throw loaded;
  }

  private begin(...parts: ConstructorParameters<typeof OpenSave>): OpenSave {
    const save = new (wholeSaves.opening().OpenSave)(...parts);
    this.opened.set(save.id, save);
    ifPossible(() => this.sweep());
    ifPossible(() => save.write());
    return save;
  }

  private openHere(id: string): OpenSave | undefined {
    const save = this.opened.get(id);
    return save?.isClosed ? undefined : save;
  }

  /** Deletes what was half written by processes that were killed. */
  private sweep(): void {
    for (const id of this.idsEnding(ENDINGS.unfinished)) {
      const files = new SaveFiles(this.folder, id);
      const lock = Lock.take(files.lock);
      if (lock) ifPossible(() => fs.unlinkSync(files.unfinished));
      lock?.release();
    }
  }

  /** Hidden files are passed over: macOS puts a `._` one beside every file on some disks. */
  private idsEnding(...endings: string[]): string[] {
    const names = fs.readdirSync(this.folder).filter((name) => !name.startsWith("."));
    return idsAmong(names, endings).sort();
  }

  private entryFor(id: string): SaveEntry {
    const files = new SaveFiles(this.folder, id);
    const found = this.headingOf(files);
    if (found instanceof SaveError) {
      return {
        kind: "problem",
        id,
        file: files.name,
        problem: found.kind,
        message: found.message,
        changedAt: changedAt(files.main),
      };
    }
    const isOpenElsewhere = !this.openHere(id) && Lock.isHeld(files.lock);
    return { kind: "character", id, ...found.summary, playedAt: found.playedAt, isOpenElsewhere };
  }

  /** A save is loaded whole only if its first line can't speak for it. */
  private headingOf(files: SaveFiles): Heading | SaveError<Problem> {
    const heading = this.refused.has(files.id) ? undefined : readHeading(files.main);
    if (heading) return heading;
    const loaded = wholeSaves.loading().load(files);
    if (loaded instanceof SaveError) return loaded;
    return { playedAt: loaded.playedAt, summary: wholeSaves.summary().summaryOf(loaded.voyage) };
  }

  private folderProblem(error: unknown): SaveProblem {
    const { message } = new SaveError(
      "unreadable",
      `${this.folder} can't be read: ${causeOf(error)}.`,
    );
    return {
      kind: "problem",
      id: "",
      file: "saves",
      problem: "unreadable",
      message,
      changedAt: NEVER,
    };
  }
}

function changedAt(path: string): Date {
  return ifPossible(() => fs.statSync(path).mtime) ?? NEVER;
}

function lockIfWritable(files: SaveFiles): Lock | undefined {
  try {
    return files.takeLock();
  } catch (error) {
    if (error instanceof SaveError) throw error;
    return undefined;
  }
}

/** Those from the future go last, or they would stay ahead of whoever was really played last. */
function byRecency(a: SaveSummary, b: SaveSummary): number {
  const isAhead = ({ playedAt }: SaveSummary) => playedAt.getTime() > Date.now() + CLOCK_SLACK_MS;
  return Number(isAhead(a)) - Number(isAhead(b)) || b.playedAt.getTime() - a.playedAt.getTime();
}
