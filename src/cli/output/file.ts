/** Writing to a path that the user named: a file whole or not at all, anything else as it comes. */
import * as fs from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { isatty } from "node:tty";
import { printable } from "../../core/text.ts";
import { isAbsence } from "../../store/disk/causes.ts";
import { onInterrupt } from "./interrupts.ts";
import { type Sink, writeFailure } from "./sink.ts";

/** Names for a file that is already open. It is added to, as its opener may have written there. */
const OPEN_FILE = /^\/(?:dev\/(?:stderr|fd\/\d+)|proc\/self\/fd\/\d+)$/;
const PERMISSIONS = 0o777;
const OWNER_ONLY = 0o600;

export async function openFile(path: string): Promise<Sink> {
  const explained = (error: unknown): never => {
    throw failureAt(path, error);
  };
  const sink = await sinkAt(path).catch(explained);
  return {
    ...sink,
    write: (data) => sink.write(data).catch(explained),
    keep: () => sink.keep().catch(explained),
  };
}

async function sinkAt(path: string): Promise<Sink> {
  if (path.endsWith("/")) throw new Error("it names a folder, not a file");
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new Error("it is a folder; name a file in it");
  if (OPEN_FILE.test(path) || (existing && !existing.isFile())) {
    return directSink(await open(path, fs.constants.O_WRONLY | fs.constants.O_APPEND));
  }
  if (existing) fs.accessSync(path, fs.constants.W_OK);
  return replacingSink(behindLinks(path), existing?.mode);
}

/** A pipe or a device can't be replaced, nor can what it has been sent be taken back. */
function directSink(file: FileHandle): Sink {
  return {
    columns: isatty(file.fd) ? Number.POSITIVE_INFINITY : undefined,
    isFile: true,
    write: (data) => file.writeFile(data),
    keep: () => file.close(),
    discard: () => file.close().catch(() => {}),
  };
}

/** Writes a draft beside the file, which takes its place, and its permissions, in one step. */
async function replacingSink(path: string, mode: number | undefined): Promise<Sink> {
  const draft = join(dirname(path), `.orrery-${crypto.randomUUID()}.tmp`);
  const remove = () => fs.rmSync(draft, { force: true });
  const release = onInterrupt(remove);
  // Made at once, so that a signal can't look for it too early and leave it behind.
  fs.closeSync(fs.openSync(draft, "wx", mode === undefined ? undefined : OWNER_ONLY));
  const file = await open(draft, "r+");
  return {
    ...directSink(file),
    async keep() {
      if (mode !== undefined) await file.chmod(mode & PERMISSIONS);
      await file.close();
      fs.renameSync(draft, path);
      release();
    },
    async discard() {
      await file
        .close()
        .then(remove, remove)
        .catch(() => {});
      release();
    },
  };
}

/** Where a link leads, even if nothing is there yet. A circle has been refused by now. */
function behindLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return behindLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

function failureAt(path: string, error: unknown): Error {
  const folder = dirname(path);
  const isFolderMissing = isAbsence(error) && !fs.existsSync(folder);
  const cause = isFolderMissing ? `there is no folder ${printable(folder)}` : error;
  return writeFailure(printable(path), cause);
}
