/** Reading and writing whole files, whatever is found at a path and whenever the power goes. */

import fs from "node:fs";
import { dirname } from "node:path";
import { isAbsence } from "./causes.ts";

const { O_RDONLY, O_NONBLOCK } = fs.constants;

/** Folders are the player's own, as the XDG specification asks. */
const FOLDER_MODE = 0o700;

interface Replacing {
  unfinished?: string | undefined;
  mode?: number | undefined;
}

export function makeFolder(path: string): void {
  fs.mkdirSync(path, { recursive: true, mode: FOLDER_MODE });
}

export function withFile<T>(path: string, flags: string | number, use: (file: number) => T): T {
  const file = fs.openSync(path, flags);
  try {
    return use(file);
  } finally {
    fs.closeSync(file);
  }
}

/**
 * A file's bytes, or undefined if there is no such file. Throws for anything but a plain file of at
 * most `maxBytes`, and never waits on a pipe.
 */
export function readBounded(path: string, maxBytes: number): Buffer | undefined {
  try {
    return withFile(path, O_RDONLY | O_NONBLOCK, (file) => {
      const stats = fs.fstatSync(file);
      if (stats.isDirectory()) throw new Error("it is a folder");
      if (!stats.isFile()) throw new Error("it isn't an ordinary file");
      if (stats.size > maxBytes) throw new Error("it is far too large");
      return fs.readFileSync(file);
    });
  } catch (error) {
    if (isAbsence(error)) return undefined;
    throw error;
  }
}

/** Writes a new file through to the disk. Whatever had its name is unlinked, not written into. */
export function writeSynced(path: string, bytes: Uint8Array): void {
  fs.rmSync(path, { force: true });
  withFile(path, "wx", (file) => {
    fs.writeFileSync(file, bytes);
    fs.fsyncSync(file);
  });
}

/**
 * Writes a file whole or not at all, by way of an `unfinished` one beside it, making its folder if
 * need be. Without a `mode` it has the permissions of a new file.
 */
export function replaceFile(
  path: string,
  bytes: Uint8Array,
  { unfinished = `${path}.${process.pid}.unfinished`, mode }: Replacing = {},
): void {
  makeFolder(dirname(path));
  try {
    writeSynced(unfinished, bytes);
    if (mode !== undefined) fs.chmodSync(unfinished, mode);
    fs.renameSync(unfinished, path);
  } catch (error) {
    ifPossible(() => fs.unlinkSync(unfinished));
    throw error;
  }
  syncFolder(dirname(path));
}

/** Makes the renames in a folder last, on those file systems that can sync one. */
export function syncFolder(path: string): void {
  ifPossible(() => withFile(path, O_RDONLY, fs.fsyncSync));
}

/**
 * `writeSynced`, with the waiting done on another thread. The file has its name before this returns,
 * so a later write to the same path takes its place, however the two overlap.
 */
export async function writeSyncedSlowly(path: string, bytes: Uint8Array): Promise<void> {
  fs.rmSync(path, { force: true });
  const file = fs.openSync(path, "wx");
  try {
    await finished((done) => fs.writeFile(file, bytes, done));
    await finished((done) => fs.fsync(file, done));
  } finally {
    fs.closeSync(file);
  }
}

/** In place of `promisify`, whose module would slow every launch. */
function finished(begin: (done: fs.NoParamCallback) => void): Promise<void> {
  return new Promise((resolve, reject) => begin((error) => (error ? reject(error) : resolve())));
}

export async function syncFolderSlowly(path: string): Promise<void> {
  const folder = ifPossible(() => fs.openSync(path, O_RDONLY));
  if (folder === undefined) return;
  await new Promise((resolve) => fs.fsync(folder, resolve));
  fs.closeSync(folder);
}

/** Keeps a file that is about to be replaced. Given hard links, its old name never stands empty. */
export function keepAs(path: string, keptPath: string): void {
  fs.rmSync(keptPath, { force: true });
  try {
    fs.linkSync(path, keptPath);
  } catch {
    fs.renameSync(path, keptPath);
  }
}

/** For work whose failure loses nothing. */
export function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
