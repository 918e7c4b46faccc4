import fs from "node:fs";
import type { Voyage } from "../game/voyage/voyage.ts";
import { isLackOfRoom } from "./disk/causes.ts";
import {
  ifPossible,
  keepAs,
  makeFolder,
  readBounded,
  syncFolder,
  syncFolderSlowly,
  writeSynced,
  writeSyncedSlowly,
} from "./disk/files.ts";
import type { Lock } from "./disk/lock.ts";
import { decode, MAX_SAVE_BYTES } from "./format.ts";
import { headingFor } from "./heading.ts";
import type { Loaded } from "./loading.ts";
import { SaveError, unwritable } from "./save-error.ts";
import type { SaveFiles } from "./save-files.ts";
import { Snapshots } from "./snapshots.ts";
import { summaryOf } from "./summary.ts";

/** A write that has been begun. `bytes` is the whole file, and `body` the snapshot in it. */
interface Draft {
  body: Buffer;
  bytes: Buffer;
  number: number;
}

type Finding = "whole" | "flawed" | "missing";

/** A character being played. Change `voyage` in place, and call `write` as often as you like. */
export class OpenSave {
  readonly id: string;
  readonly voyage: Voyage;
  /** What the player should be told about how it loaded. */
  readonly notices: readonly string[];

  /** The main file as it was last read or written. */
  private known: Pick<Loaded, "bytes" | "isWhole">;
  private readonly snapshots: Snapshots;
  /** The snapshot that is on the disk, unless a write has been begun since. */
  private written: Buffer | undefined;
  /** Counts the writes begun, so that a slow one can tell that it has been overtaken. */
  private writes = 0;
  /** A final write has been asked for, and none has succeeded since. */
  private owesFinal = false;
  private hasClosed = false;

  /** `lock` is missing if the folder can't be written; it is taken as soon as it can be. */
  constructor(
    private readonly files: SaveFiles,
    { voyage, notices, bytes, isWhole }: Omit<Loaded, "playedAt">,
    private lock: Lock | undefined,
  ) {
    this.id = files.id;
    this.voyage = voyage;
    this.notices = notices;
    this.known = { bytes, isWhole };
    this.snapshots = new Snapshots(voyage, isWhole);
  }

  get isClosed(): boolean {
    return this.hasClosed;
  }

  get isLocked(): boolean {
    return this.lock?.isInPlace() ?? false;
  }

  /**
   * Saves the voyage, if it has changed. `isFinal` is for what must never be undone, such as a
   * death: the kept copy gets it too. On failure the old save stays and a `SaveError` is thrown;
   * play can go on, and the next write tries again.
   */
  write({ isFinal = false } = {}): void {
    this.owesFinal ||= isFinal;
    try {
      const draft = this.begin();
      if (draft) this.commit(draft);
    } catch (error) {
      throw unwritable(this.files.main, error);
    }
  }

  /** `write`, but keys are answered while the disk is waited for. Any later write overtakes it. */
  async writeSlowly(): Promise<void> {
    try {
      const draft = this.begin();
      if (draft) await this.commitSlowly(draft);
    } catch (error) {
      throw unwritable(this.files.main, error);
    }
  }

  /** Lets other processes have the character. It doesn't write, and nor does anything after it. */
  close(): void {
    this.hasClosed = true;
    this.writes++;
    if (this.isLocked) this.discardUnfinished();
    this.dropLock();
  }

  /** Undefined if there is nothing to write. */
  private begin(): Draft | undefined {
    if (this.hasClosed) return undefined;
    const body = this.snapshots.take();
    if (body === this.written && !this.owesFinal) return undefined;
    const heading = headingFor({ playedAt: stamp(), summary: summaryOf(this.voyage) }, body.length);
    const bytes = Buffer.concat([heading, body]);
    if (bytes.length > MAX_SAVE_BYTES) throw new Error("it would be too large to load");
    this.ensureLock();
    this.written = undefined;
    return { body, bytes, number: ++this.writes };
  }

  private ensureLock(): void {
    if (this.isLocked) return;
    this.dropLock();
    makeFolder(this.files.folder);
    this.lock = this.files.takeLock();
  }

  private dropLock(): void {
    this.lock?.release();
    this.lock = undefined;
  }

  /** After any step, and so wherever the process dies, the main file or the copy will load. */
  private commit({ body, bytes }: Draft): void {
    const { folder, main, copy, unfinished } = this.files;
    const found = this.examineMain();
    try {
      if (this.owesFinal || found !== "whole") this.renewCopy(bytes, found);
      else {
        writeSynced(unfinished, bytes);
        keepAs(main, copy);
      }
      if (found === "flawed") keepAs(main, this.files.nextAside());
      fs.renameSync(unfinished, main);
    } catch (error) {
      this.discardUnfinished();
      throw error;
    }
    this.known = { bytes, isWhole: true };
    syncFolder(folder);
    this.written = body;
    this.owesFinal = false;
  }

  /**
   * Writes the copy, and then the unfinished main file, so that the copy is never from before a death
   * which the main file holds. On a full disk the copy gives up its room, so that the death is kept.
   */
  private renewCopy(bytes: Buffer, found: Finding): void {
    const { copy, unfinished } = this.files;
    try {
      writeSynced(unfinished, bytes);
      fs.renameSync(unfinished, copy);
      writeSynced(unfinished, bytes);
    } catch (error) {
      if (found !== "whole" || !isLackOfRoom(error)) throw error;
      fs.rmSync(copy, { force: true });
      writeSynced(unfinished, bytes);
    }
  }

  /** Only the usual write is done slowly: one that renews the copy is rare, and can't wait. */
  private async commitSlowly(draft: Draft): Promise<void> {
    const { folder, main, copy, unfinished } = this.files;
    const isOvertaken = () => draft.number !== this.writes;
    if (this.owesFinal) return this.commit(draft);
    try {
      await writeSyncedSlowly(unfinished, draft.bytes);
      if (isOvertaken()) return;
      this.ensureLock();
      if (this.examineMain() !== "whole") return this.commit(draft);
      keepAs(main, copy);
      fs.renameSync(unfinished, main);
    } catch (error) {
      if (isOvertaken()) return;
      this.discardUnfinished();
      throw error;
    }
    this.known = { bytes: draft.bytes, isWhole: true };
    await syncFolderSlowly(folder);
    if (!isOvertaken()) this.written = draft.body;
  }

  private discardUnfinished(): void {
    ifPossible(() => fs.unlinkSync(this.files.unfinished));
  }

  /** What a write would replace. Throws if that is someone else's work. */
  private examineMain(): Finding {
    const bytes = readBounded(this.files.main, MAX_SAVE_BYTES);
    if (!bytes) return "missing";
    if (this.known.bytes?.equals(bytes)) return this.known.isWhole ? "whole" : "flawed";
    const { kind } = decode(bytes);
    if (kind === "damaged" || kind === "garbled") return "flawed";
    const sentence = `Can't save ${this.files.name}: something else has changed it since it was loaded.`;
    throw new SaveError("changed", sentence);
  }
}

let latestStamp = 0;

/** The time, but never the same twice, so that the last played is always clear. */
function stamp(): Date {
  latestStamp = Math.max(Date.now(), latestStamp + 1);
  return new Date(latestStamp);
}
