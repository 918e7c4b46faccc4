/** What every generator shares: its seeds, its formats and its way down a pipe. */
import { randomSeed, type Seed } from "../core/seed.ts";
import { type Command, type Description, readOptions } from "./command.ts";
import { UsageError } from "./errors.ts";
import { chosenFormat } from "./formats/choice.ts";
import { FORMATS, type Format, LIST_FORMATS } from "./formats/formats.ts";
import type { Option, Options } from "./options.ts";
import { type Destination, splitsBy } from "./output/destination.ts";
import type { Job } from "./output/job.ts";
import { Progress } from "./output/progress.ts";
import { writeStream } from "./output/streams.ts";
import { tell } from "./output.ts";
import type { Seeds } from "./seeds.ts";
import { sharedOptions } from "./shared-options.ts";
import type { Part, PartGroups, Source } from "./source.ts";

interface GeneratorEntry<Values, P extends Part> extends Description {
  options: Options<Values>;
  /** The formats that apply. Left out, they are those of a list. */
  formats?: readonly Format[];
  /**
   * The lists in its record that `csv` can make rows of, the usual one first. The command's name
   * in the plural stands for the records themselves. Left out, each record is a row.
   */
  lists?: readonly string[];
  /** Imports the generator, so that a command loads only the one that it runs. */
  load(): Promise<(values: Values) => Source<P>>;
}

export function generatorCommand<Values, P extends Part>(
  entry: GeneratorEntry<Values, P>,
): Command {
  const { options, load, formats = LIST_FORMATS, lists = [], ...description } = entry;
  const { name } = description;
  const shared = sharedOptions({ name, formats }, lists);
  const own = Object.values<Option<unknown>>(options);
  const idle: Option<unknown>[] = formats.includes("svg")
    ? []
    : [shared.cellSize, shared.isForPlayers];
  const absent: Option<unknown>[] = lists.length > 0 ? idle : [...idle, shared.rows];
  return {
    ...description,
    options: [...own, ...Object.values(shared).filter((option) => !absent.includes(option))],
    unlisted: idle,
    async run(typedFor) {
      const values = readOptions(options, typedFor);
      const { seed, seeds, format, json, output, rows, ...look } = readOptions(shared, typedFor);
      const isBatch = seeds !== undefined;
      const chosen = chosenFormat({ format, json, output, isBatch }, { name, formats });
      if (rows && chosen !== "csv") throw new UsageError("--rows is for csv; give -f csv too");
      const source = (await load())(values);
      const isIndexed = own.some(({ flags }) => flags.includes("--number"));
      checkSeeds(source, seed, seeds);
      checkName(output, name, { source, isBatch, isIndexed });
      const progress = new Progress({ unit: "seed", total: seeds?.count });
      const parts = source.given ?? partsOf(source, seeds ?? (await only(seed)), progress);
      const job = { command: name, source, parts, isBatch, destination: output, progress, ...look };
      const list = rows ?? lists[0];
      await write(job, chosen, list === `${name}s` ? undefined : list).finally(() =>
        progress.stop(),
      );
      return 0;
    },
  };
}

async function write<P extends Part>(job: Job<P>, name: Format, list: string | undefined) {
  const format = FORMATS[name];
  if ("loadPrinter" in format) {
    return writeStream(job, await format.loadPrinter(job.source, { command: job.command, list }));
  }
  return (await import("./output/documents.ts")).writeDocuments(job, format);
}

function checkSeeds({ given }: { given?: unknown }, seed?: Seed, seeds?: Seeds): void {
  if (seed !== undefined && seeds) throw new UsageError("give --seed or --seeds, not both");
  if (given && (seed !== undefined || seeds)) {
    throw new UsageError(`give --from or ${seeds ? "--seeds" : "--seed"}, not both`);
  }
}

/** Refuses a name that can't be filled in, or that would have one file written over another. */
function checkName(
  output: Destination,
  command: string,
  call: { source: { given?: unknown }; isBatch: boolean; isIndexed: boolean },
): void {
  const [bySeed, byIndex] = [splitsBy(output, "seed"), splitsBy(output, "n")];
  if (bySeed && call.source.given) {
    throw new UsageError("what --from reads has no {seed}; {n} numbers each in turn");
  }
  if (byIndex && !call.isIndexed) {
    throw new UsageError(`${command} has no index for {n}; {seed} gives a file for each seed`);
  }
  if (byIndex && call.isBatch && !bySeed) {
    throw new UsageError("each seed's files would replace the last's; put {seed} in the name too");
  }
}

async function only(typed: Seed | undefined): Promise<Seeds> {
  const seed = typed ?? randomSeed();
  // Someone watching may want the same again; a script's log shouldn't fill with seeds.
  if (typed === undefined && process.stderr.isTTY) await tell(`seed ${seed}`);
  return { groups: [[seed]], count: 1 };
}

async function* partsOf<P extends Part>(
  source: Source<P>,
  seeds: Seeds,
  progress: Progress,
): PartGroups<P> {
  function* ofEach(group: Iterable<Seed>) {
    for (const seed of group) {
      yield* source.parts(seed);
      progress.done++;
    }
  }
  for await (const group of seeds.groups) yield ofEach(group);
}
