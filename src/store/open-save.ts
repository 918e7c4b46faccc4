import fs from "node:fs";
import type { Voyage } from "../game/voyage/voyage.ts";
import { causeOf } from "./disk/causes.ts";
import {
  ifPossible,
  keepAs,
  makeFolder,
  readBounded,
  syncFolder,
  writeSynced,
} from "./disk/files.ts";
import type { Lock } from "./disk/lock.ts";
import { decode, encode, faultIn, MAX_SAVE_BYTES } from "./format.ts";
import type { Loaded } from "./loading.ts";
import { SaveError } from "./save-error.ts";
import type { SaveFiles } from "./save-files.ts";

/** A character being played. Change `voyage` in place, and call `write` as often as you like. */
export class OpenSave {
  readonly id: string;
  readonly voyage: Voyage;
  /** What the player should be told about how it loaded. */
  readonly notices: readonly string[];

  /** The main file as it was last read or written. */
  private known: Pick<Loaded, "bytes" | "isWhole">;
  /** The voyage as it was last written. */
  private written: string | undefined;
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
    if (this.hasClosed) return;
    this.owesFinal ||= isFinal;
    const state = JSON.stringify(this.voyage);
    if (state === this.written && !this.owesFinal) return;
    try {
      const bytes = this.loadableBytes();
      this.ensureLock();
      this.commit(bytes);
    } catch (error) {
      if (error instanceof SaveError) throw error;
      throw new SaveError("unwritable", `Can't save ${this.files.name}: ${causeOf(error)}.`);
    }
    this.written = state;
    this.owesFinal = false;
  }

  /** Lets other processes have the character. It doesn't write, and nor does anything after it. */
  close(): void {
    this.hasClosed = true;
    this.dropLock();
  }

  /** A bug that spoils the game in memory mustn't spoil the save and then its copy. */
  private loadableBytes(): Buffer {
    const fault = faultIn(this.voyage);
    if (fault) throw new Error(`the game's ${fault}`);
    const bytes = encode(this.voyage, stamp());
    if (bytes.length > MAX_SAVE_BYTES) throw new Error("it would be too large to load");
    return bytes;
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
  private commit(bytes: Buffer): void {
    const { folder, main, copy, unfinished } = this.files;
    const found = this.examineMain();
    const isCopyRenewed = this.owesFinal || found !== "whole";
    try {
      // The copy goes first, so that it is never from before a death which the main file holds.
      if (isCopyRenewed) {
        writeSynced(unfinished, bytes);
        fs.renameSync(unfinished, copy);
      }
      writeSynced(unfinished, bytes);
      if (found === "flawed") keepAs(main, this.files.nextAside());
      else if (!isCopyRenewed) keepAs(main, copy);
      fs.renameSync(unfinished, main);
    } catch (error) {
      ifPossible(() => fs.unlinkSync(unfinished));
      throw error;
    }
    this.known = { bytes, isWhole: true };
    syncFolder(folder);
  }

  /** What a write would replace. Throws if that is someone else's work. */
  private examineMain(): "whole" | "flawed" | "missing" {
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
