/** Writing to a pipe in flat memory: in batches, each awaited until the reader has taken it. */
import { isTerminal, writeAtOnce } from "./output/descriptors.ts";
import { ReaderGone, type Sink, writeFailure } from "./output/sink.ts";
import { clearStatus } from "./output/status.ts";

const BATCH_LENGTH = 64 * 1024;
/** Slow work is sent on at least this often, so that a reader sees it, or is seen to have gone. */
const LONGEST_HOLD_MS = 50;

export function standardOutput(): Sink {
  return {
    columns: isTerminal("stdout") ? process.stdout.columns || Number.POSITIVE_INFINITY : undefined,
    isFile: false,
    async write(data) {
      const error = await sendOut(data);
      if (error) throw writeFailure("the output", error);
    },
    async checkReader() {
      if ((await import("./output/hang-up.ts")).hasReaderGone()) throw new ReaderGone();
    },
    keep: async () => {},
    discard: async () => {},
  };
}

/**
 * Writes whole pieces only. If making one fails, those before it are still written. The sink may be
 * handed an empty batch, which tells it that time is passing.
 */
export async function writeAll(
  pieces: Iterable<string>,
  sink: Pick<Sink, "write"> = standardOutput(),
): Promise<void> {
  let batch = "";
  let due = Date.now() + LONGEST_HOLD_MS;
  const flush = async () => {
    const text = batch;
    batch = "";
    await sink.write(text);
    due = Date.now() + LONGEST_HOLD_MS;
  };
  try {
    for (const piece of pieces) {
      batch += piece;
      if (batch.length >= BATCH_LENGTH || Date.now() >= due) await flush();
    }
  } finally {
    await flush();
  }
}

/** Resolves to `code`. One that tells of a fault must do so even if nobody reads the report. */
export async function writeVerdict(report: Iterable<string>, code: number): Promise<number> {
  try {
    await writeAll(report);
  } catch (error) {
    if (code === 0) throw error;
  }
  return code;
}

/** Says something on stderr. If even that fails, there is nobody left to tell. */
export async function tell(message: string): Promise<void> {
  clearStatus();
  await send(process.stderr, `${message}\n`);
}

/** Resolves to the failure, if there is one. Only a stream can wait for a non-blocking pipe. */
async function sendOut(data: string | Uint8Array): Promise<unknown> {
  try {
    const rest = writeAtOnce(data);
    return rest.length > 0 ? await send(process.stdout, rest) : undefined;
  } catch (error) {
    return error;
  }
}

function send(stream: NodeJS.WriteStream, data: string | Uint8Array): Promise<unknown> {
  // A failure reaches the callback too, but without a listener it would also be thrown.
  if (stream.listenerCount("error") === 0) stream.on("error", () => {});
  return new Promise((resolve) => stream.write(data, resolve));
}
