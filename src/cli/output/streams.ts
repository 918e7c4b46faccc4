/** Running a job in a format where one part can follow another. */
import { wantsColour } from "../colour.ts";
import type { Printer, StartPrinter } from "../formats/printer.ts";
import { writeAll } from "../output.ts";
import type { Part, Style } from "../source.ts";
import { type Destination, openSink, pathFor, splitsBy } from "./destination.ts";
import type { Job } from "./job.ts";
import { type Sink, writeWhole } from "./sink.ts";

/** A job that has written nothing for this long looks to see whether it is still wanted. */
const LONGEST_SILENCE_MS = 250;

export async function writeStream<P extends Part>(job: Job<P>, start: StartPrinter<P>) {
  const { destination } = job;
  if (splitsBy(destination, "seed") || splitsBy(destination, "n")) return writeFiles(job, start);
  const output = await Output.open(destination, job, start);
  await output.complete(async () => {
    for await (const parts of job.parts) await output.write(parts);
    await job.source.finish?.();
  });
}

/** A file is finished before the next is thought of, and stays if a later one fails. */
async function writeFiles<P extends Part>(job: Job<P>, start: StartPrinter<P>): Promise<void> {
  for await (const group of job.parts) {
    for (const [path, parts] of filesOf(group, job.destination)) {
      const output = await Output.open(path, job, start);
      await output.complete(() => output.write(parts));
    }
  }
  await job.source.finish?.();
}

/** With `{n}` each part has a file. With `{seed}` alone a group is one seed's, and shares one. */
function* filesOf<P extends Part>(
  group: Iterable<P>,
  destination: Destination,
): Iterable<[Destination, Iterable<P>]> {
  const parts = Iterator.from(group);
  function* allFrom(first: P): Iterable<P> {
    yield first;
    yield* parts;
  }
  for (const part of parts) {
    yield [pathFor(destination, part), splitsBy(destination, "n") ? [part] : allFrom(part)];
  }
}

class Output<P extends Part> {
  private silentSince = Date.now();

  private constructor(
    private readonly sink: Sink,
    private readonly printer: Printer<P>,
    private readonly job: Job<P>,
  ) {}

  static async open<P extends Part>(path: Destination, job: Job<P>, start: StartPrinter<P>) {
    const sink = await openSink(path);
    return new Output(sink, await start(styleFor(job, sink)), job);
  }

  async write(parts: Iterable<P>): Promise<void> {
    const write = async (data: string | Uint8Array) => {
      await (data.length > 0 ? this.send(data) : this.checkIfSilent());
      this.job.progress.update(this.sink);
    };
    await writeAll(this.pieces(parts), { write });
    this.job.progress.update(this.sink);
  }

  /** Ends and keeps what `fill` writes, or else discards it. */
  complete(fill: () => Promise<void>): Promise<void> {
    return writeWhole(this.sink, async () => {
      await fill();
      await writeAll([this.printer.ending?.() ?? ""], this.sink);
    });
  }

  private async send(data: string | Uint8Array): Promise<void> {
    await this.sink.write(data);
    this.silentSince = Date.now();
  }

  private async checkIfSilent(): Promise<void> {
    if (Date.now() - this.silentSince < LONGEST_SILENCE_MS) return;
    await this.sink.checkReader?.();
    // A signal is heard only between turns of the event loop.
    await new Promise(setImmediate);
    this.silentSince = Date.now();
  }

  /** Each part ends in an empty piece, so that time is kept even when none prints anything. */
  private *pieces(parts: Iterable<P>): Iterable<string> {
    for (const part of parts) {
      yield* this.printer.print(part);
      yield "";
    }
  }
}

function styleFor<P extends Part>(job: Job<P>, sink: Sink): Style {
  const { source, destination, isAscii, isForPlayers } = job;
  const isBatch = job.isBatch && !splitsBy(destination, "seed");
  return {
    isBatch,
    isList: isBatch || !(source.isSingle || splitsBy(destination, "n")),
    isColoured: wantsColour(job.colour, sink),
    isAscii,
    isForPlayers,
    columns: sink.columns ?? Number.POSITIVE_INFINITY,
  };
}
