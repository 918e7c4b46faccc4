/** Writing to a pipe in flat memory: in batches, each awaited until the reader has taken it. */
import { causeOf } from "../store/disk/causes.ts";

const BATCH_LENGTH = 64 * 1024;

/** The reader has all it wants, as after `| head`. Not a failure. */
export class ReaderGone extends Error {}

/** Writes whole pieces only. If making one fails, those before it are still written. */
export async function writeAll(pieces: Iterable<string>): Promise<void> {
  let batch = "";
  const flush = () => {
    const text = batch;
    batch = "";
    return writeData(text);
  };
  try {
    for (const piece of pieces) {
      batch += piece;
      if (batch.length >= BATCH_LENGTH) await flush();
    }
  } finally {
    await flush();
  }
}

/** Says something on stderr. If even that fails, there is nobody left to tell. */
export async function tell(message: string): Promise<void> {
  await send(process.stderr, `${message}\n`);
}

async function writeData(text: string): Promise<void> {
  if (text === "") return;
  const error = await send(process.stdout, text);
  if (error?.code === "EPIPE") throw new ReaderGone();
  if (error) throw new Error(`can't write the output: ${causeOf(error)}`);
}

type WriteFailure = NodeJS.ErrnoException | null | undefined;

function send(stream: NodeJS.WriteStream, text: string): Promise<WriteFailure> {
  // A failure reaches the callback too, but without a listener it would also be thrown.
  if (stream.listenerCount("error") === 0) stream.on("error", () => {});
  return new Promise((resolve) => stream.write(text, resolve));
}
