import { causeOf } from "../../store/disk/causes.ts";

/** Somewhere to write. Each write resolves once it has been taken, which keeps memory flat. */
export interface Sink {
  /** How wide it is, if it is a terminal. */
  columns: number | undefined;
  /** Whether it is a file that the user named, where only `--color always` puts colour. */
  isFile: boolean;
  write(data: string | Uint8Array): Promise<void>;
  /** For when there has long been nothing to write. It throws `ReaderGone` if that is so. */
  checkReader?(): Promise<void>;
  /** All has been written. */
  keep(): Promise<void>;
  /** Takes back what it can, after a failure. It never throws. */
  discard(): Promise<void>;
}

/** The reader has all it wants, as after `| head`. Not a failure. */
export class ReaderGone extends Error {}

/** What to throw when the system refuses a write to `what`. */
export function writeFailure(what: string, error: unknown): Error {
  if (error instanceof Error && "code" in error && error.code === "EPIPE") return new ReaderGone();
  return new Error(`can't write ${what}: ${causeOf(error)}`);
}

/** Keeps what `write` writes to a sink, or discards it if that fails. */
export async function writeWhole(sink: Sink, write: () => Promise<void>): Promise<void> {
  try {
    await write();
    await sink.keep();
  } catch (error) {
    await sink.discard();
    throw error;
  }
}
