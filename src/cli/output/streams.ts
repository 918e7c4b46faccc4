/** Running a job in a format where one part can follow another. */
import { wantsColour } from "../colour.ts";
import type { Printer, StartPrinter, Style } from "../formats/printer.ts";
import { writeAll } from "../output.ts";
import type { Part } from "../source.ts";
import { type Destination, openSink, pathFor, splitsBy } from "./destination.ts";
import type { Job } from "./job.ts";
import type { Sink } from "./sink.ts";

export async function writeStream<P extends Part>(job: Job<P>, start: StartPrinter<P>) {
  const { destination } = job;
  if (splitsBy(destination, "seed") || splitsBy(destination, "n")) return writeFiles(job, start);
  const output = await Output.open(destination, job, start);
  try {
    for await (const parts of job.parts) await output.write(parts);
    await job.source.finish?.();
    await output.close();
  } catch (error) {
    await output.sink.discard();
    throw error;
  }
}

/** A file is finished as soon as it is known to be whole, and stays if a later one fails. */
async function writeFiles<P extends Part>(job: Job<P>, start: StartPrinter<P>): Promise<void> {
  for await (const group of job.parts) {
    for (const [path, parts] of runsOf(group, job.destination)) {
      const output = await Output.open(path, job, start);
      try {
        await output.write(parts);
        await output.close();
      } catch (error) {
        await output.sink.discard();
        throw error;
      }
    }
  }
  await job.source.finish?.();
}

/** The parts that go in each file. Each run must be read to its end before the next is asked for. */
function* runsOf<P extends Part>(
  group: Iterable<P>,
  destination: Destination,
): Iterable<[Destination, Iterable<P>]> {
  const parts = group[Symbol.iterator]();
  let next = parts.next();
  function* run(path: Destination): Iterable<P> {
    while (!next.done && pathFor(destination, next.value) === path) {
      yield next.value;
      next = parts.next();
    }
  }
  while (!next.done) {
    const path = pathFor(destination, next.value);
    yield [path, run(path)];
  }
}

class Output<P extends Part> {
  private constructor(
    readonly sink: Sink,
    private readonly printer: Printer<P>,
    private readonly job: Job<P>,
  ) {}

  static async open<P extends Part>(path: Destination, job: Job<P>, start: StartPrinter<P>) {
    const sink = await openSink(path);
    return new Output(sink, await start(styleFor(job, sink)), job);
  }

  async write(parts: Iterable<P>): Promise<void> {
    const write = async (data: string | Uint8Array) => {
      await this.sink.write(data);
      this.job.progress.update(this.sink);
    };
    await writeAll(this.pieces(parts), { write });
    this.job.progress.update(this.sink);
  }

  async close(): Promise<void> {
    await writeAll([this.printer.ending?.() ?? ""], this.sink);
    await this.sink.keep();
  }

  private *pieces(parts: Iterable<P>): Iterable<string> {
    for (const part of parts) yield* this.printer.print(part);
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
