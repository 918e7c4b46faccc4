import fs from "node:fs";
import { ifPossible, withFile } from "./files.ts";
import { tryFlock } from "./flock.ts";

const { O_CREAT, O_NONBLOCK, O_RDONLY, O_RDWR } = fs.constants;

/** Asking whether a lock is held holds it for an instant, so one refusal proves nothing. */
const ATTEMPTS = 4;
const PAUSE_MS = 3;

/** Those still held at exit are released then, so that their files don't litter the folder. */
const held = new Set<Lock>();
process.on("exit", () => {
  for (const lock of held) lock.release();
});

/** A kernel lock on an empty file. A file that a killed process left behind locks nothing. */
export class Lock {
  private constructor(
    private readonly path: string,
    private readonly file: number,
  ) {}

  /** Undefined if another holds it, even on a read-only disk. Throws if the file can't be made. */
  static take(path: string): Lock | undefined {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      if (attempt > 0) Bun.sleepSync(PAUSE_MS);
      if (Lock.isHeld(path)) continue;
      const lock = new Lock(path, fs.openSync(path, O_RDWR | O_CREAT | O_NONBLOCK));
      if (tryFlock(lock.file, "exclusive") && lock.isNamed()) {
        held.add(lock);
        return lock;
      }
      fs.closeSync(lock.file);
    }
    return undefined;
  }

  static isHeld(path: string): boolean {
    const isRefused = (file: number) => !tryFlock(file, "shared");
    return ifPossible(() => withFile(path, O_RDONLY | O_NONBLOCK, isRefused)) ?? false;
  }

  /** False once it is released, or its file is deleted or replaced: it then keeps nobody out. */
  isInPlace(): boolean {
    return held.has(this) && this.isNamed();
  }

  release(): void {
    if (!held.delete(this)) return;
    if (this.isNamed()) ifPossible(() => fs.unlinkSync(this.path));
    fs.closeSync(this.file);
  }

  /** Whether the path still leads to the open file. */
  private isNamed(): boolean {
    const named = ifPossible(() => fs.statSync(this.path, { bigint: true }));
    return named?.ino === fs.fstatSync(this.file, { bigint: true }).ino;
  }
}
