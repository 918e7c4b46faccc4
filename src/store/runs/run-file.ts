/** The files of one game in progress, while this process has them locked. */
import fs from "node:fs";
import {
  ifPossible,
  keepAs,
  makeFolder,
  syncFolderSlowly,
  writeSyncedSlowly,
} from "../disk/files.ts";
import { Lock } from "../disk/lock.ts";
import { SaveError, unwritable, unwritableFolder } from "../save-error.ts";
import type { SaveFiles } from "../save-files.ts";
import { writeWhole } from "./documents.ts";

export class RunFile {
  /** The main file didn't load, so it is set aside rather than replaced. */
  isFlawed = false;
  private lock: Lock | undefined;
  /** Counts the writes begun, so that a slow one can tell that it has been overtaken. */
  private writes = 0;
  private slowWrite = Promise.resolve();

  /** `title` is what the player knows the game as. */
  constructor(
    readonly files: SaveFiles,
    private readonly title: string,
  ) {}

  /** Throws a `SaveError`: `locked` if another window has it, else `unwritable`. */
  ensureLock(): void {
    if (this.lock?.isInPlace()) return;
    this.lock?.release();
    try {
      makeFolder(this.files.folder);
      this.lock = Lock.take(this.files.lock);
    } catch (error) {
      throw unwritableFolder(this.files.folder, error);
    }
    if (this.lock) return;
    throw new SaveError("locked", `${this.title} is open in another Orrery. Quit that one first.`);
  }

  /** Writes the kept copy and then the main file, so that the copy is never from before a death. */
  write(bytes: Uint8Array): void {
    const { main, copy, unfinished } = this.files;
    this.writes++;
    this.ensureLock();
    writeWhole(copy, bytes, unfinished);
    this.setAsideIfFlawed();
    writeWhole(main, bytes, unfinished);
  }

  /** Waits for the disk without holding up a key. The file that it replaces becomes the kept copy. */
  writeSlowly(bytes: Uint8Array): Promise<void> {
    const write = ++this.writes;
    const commit = () => this.commit(bytes, () => write === this.writes);
    this.slowWrite = this.slowWrite.then(commit, commit);
    return this.slowWrite;
  }

  remove(): void {
    this.writes++;
    this.ensureLock();
    this.setAsideIfFlawed();
    this.files.remove();
  }

  close(): void {
    this.writes++;
    if (this.lock?.isInPlace()) ifPossible(() => fs.unlinkSync(this.files.unfinished));
    this.lock?.release();
    this.lock = undefined;
  }

  private async commit(bytes: Uint8Array, isLatest: () => boolean): Promise<void> {
    const { folder, main, copy, unfinished } = this.files;
    if (!isLatest()) return;
    try {
      this.ensureLock();
      await writeSyncedSlowly(unfinished, bytes);
      if (!isLatest()) return;
      this.setAsideIfFlawed();
      if (fs.existsSync(main)) keepAs(main, copy);
      fs.renameSync(unfinished, main);
    } catch (error) {
      if (!isLatest()) return;
      ifPossible(() => fs.unlinkSync(unfinished));
      throw unwritable(main, error);
    }
    await syncFolderSlowly(folder);
  }

  private setAsideIfFlawed(): void {
    const { main } = this.files;
    try {
      if (this.isFlawed && fs.existsSync(main)) fs.renameSync(main, this.files.nextAside());
    } catch (error) {
      throw unwritable(main, error);
    }
    this.isFlawed = false;
  }
}
