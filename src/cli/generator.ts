/** What every generator shares: its seeds, its formats and its way down a pipe. */
import { randomSeed, type Seed } from "../core/seed.ts";
import { givenBatch, seededBatch, soleBatch } from "./batch.ts";
import { type Command, type Description, readOptions } from "./command.ts";
import { UsageError } from "./errors.ts";
import { chosenFormat } from "./formats/choice.ts";
import { FORMATS, type Format, LIST_FORMATS } from "./formats/formats.ts";
import { COUNT_OPTION, INDEX_FLAGS, type Indices } from "./number-options.ts";
import type { Option, Options } from "./options.ts";
import { isTerminal } from "./output/descriptors.ts";
import { checkName, splitsBy } from "./output/destination.ts";
import type { Job } from "./output/job.ts";
import { writeStream } from "./output/streams.ts";
import { tell } from "./output.ts";
import type { Seeds } from "./seeds.ts";
import { sharedOptions, sortedByUse, withoutSeeds } from "./shared-options.ts";
import type { Part, Source } from "./source.ts";

/**
 * In making one map, most code is done with before compiling it could pay. So code must be this
 * many times as hot as usual to be compiled.
 */
const COMPILER_PATIENCE = 10;

interface GeneratorEntry<Values, P extends Part> extends Description {
  options: Options<Values>;
  /** The formats that apply. Left out, they are those of a list. */
  formats?: readonly Format[];
  /**
   * The lists in its record that `csv` can make rows of, the usual one first. The command's name
   * in the plural stands for the records themselves. Left out, each record is a row.
   */
  lists?: readonly string[];
  /** The usual list with `--player`, if that leaves the first one empty. */
  playersList?: string;
  /** The option that stands in for a seed, in a generator that takes none. */
  goesBy?: string;
  /** Imports the generator, so that a command loads only the one that it runs. */
  load(): Promise<(values: Values) => Source<P> | Promise<Source<P>>>;
}

export function generatorCommand<Values, P extends Part>(
  entry: GeneratorEntry<Values, P>,
): Command {
  const { options, load, formats = LIST_FORMATS, lists = [], ...rest } = entry;
  const { playersList, goesBy, ...description } = rest;
  const { name } = description;
  const usual = sharedOptions({ name, formats }, lists, playersList);
  const shared = goesBy ? withoutSeeds(usual, name, goesBy) : usual;
  const { listed, unlisted } = sortedByUse(shared, goesBy === undefined);
  const own = Object.values<Option<unknown>>(options);
  const amount = own.find(isAmountOption);
  return {
    ...description,
    options: [...own, ...listed],
    unlisted,
    async run(typedFor) {
      const values = readOptions(options, typedFor);
      const { seed, seeds, format, json, output, rows, ...look } = readOptions(shared, typedFor);
      const isBatch = seeds !== undefined;
      const chosen = chosenFormat({ format, json, output, isBatch }, { name, formats });
      if (rows && chosen !== "csv") throw new UsageError("--rows is for csv; give -f csv too");

      const sourceFor = await load();
      const source = await sourceFor(values);
      if (source.isSingle && !isBatch) Bun.unsafe.setJITPolicy(COMPILER_PATIENCE);
      const isGiven = source.given !== undefined;
      checkSeeds(isGiven, seed, seeds);
      const isIndexed = amount?.flags === INDEX_FLAGS;
      checkName(output, name, { isGiven, isBatch, isIndexed });

      const order = { asked: amount?.read(typedFor(amount)), isApart: splitsBy(output, "seed") };
      const batch =
        unseededBatch(source) ?? seededBatch(source, seeds ?? (await soleSeed(seed)), order);
      const job = { command: name, source, isBatch, destination: output, ...batch, ...look };
      const usualRows = (look.isForPlayers && playersList) || lists[0];
      await write(job, chosen, rows ?? usualRows).finally(() => batch.progress.stop());
      return 0;
    },
  };
}

function unseededBatch<P extends Part>({ given, sole }: Source<P>) {
  if (given) return givenBatch(given);
  return sole && soleBatch(sole);
}

async function write<P extends Part>(job: Job<P>, name: Format, rows: string | undefined) {
  const format = FORMATS[name];
  if ("loadExporter" in format) {
    return (await import("./output/documents.ts")).writeDocuments(job, format);
  }
  const { command, source } = job;
  const list = rows === `${command}s` ? undefined : rows;
  return writeStream(job, await format.loadPrinter(source, { command, list }));
}

/** `-n` is a count in a list, and otherwise some indices. */
function isAmountOption(option: Option<unknown>): option is Option<number | Indices | undefined> {
  return option === COUNT_OPTION || option.flags === INDEX_FLAGS;
}

function checkSeeds(isGiven: boolean, seed: Seed | undefined, seeds: Seeds | undefined): void {
  if (seed !== undefined && seeds) throw new UsageError("give --seed or --seeds, not both");
  if (isGiven && (seed !== undefined || seeds)) {
    throw new UsageError(`give --from or ${seeds ? "--seeds" : "--seed"}, not both`);
  }
}

/** The seed that was typed, or else one at random. */
async function soleSeed(typed: Seed | undefined): Promise<Seeds> {
  const seed = typed ?? randomSeed();
  // Someone watching may want the same again; a script's log shouldn't fill with seeds.
  if (typed === undefined && isTerminal("stderr")) await tell(`seed ${seed}`);
  return { groups: [[seed]], count: 1 };
}
