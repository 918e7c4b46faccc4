/** What every generator shares: its seeds, its formats and its way down a pipe. */
import { randomSeed, type Seed } from "../core/seed.ts";
import { namesOf } from "../core/tables.ts";
import { COLOUR_CHOICES, wantsColour } from "./colour.ts";
import { type Command, type Description, readOptions } from "./command.ts";
import { UsageError } from "./errors.ts";
import { FORMATS, type Format } from "./formats/formats.ts";
import type { Source } from "./formats/printer.ts";
import { choiceOption, type Option, type Options, switchOption } from "./options.ts";
import { tell, writeAll } from "./output.ts";
import { SEEDS_OPTION, seedOption } from "./seeds.ts";

interface GeneratorEntry<Values> extends Description {
  options: Options<Values>;
  /** Imports the generator, so that a command loads only the one that it runs. */
  load(): Promise<(values: Values) => Source>;
}

const SHARED_OPTIONS = {
  seed: seedOption("a number or any text (default: random)"),
  seeds: SEEDS_OPTION,
  format: choiceOption(
    "-f, --format <format>",
    "{} (default: text, or jsonl with --seeds)",
    namesOf(FORMATS),
  ),
  json: switchOption("--json", "the same as --format json"),
  colour: choiceOption(
    "--color <when>",
    "{} (default: auto, which colours only a terminal)",
    COLOUR_CHOICES,
  ),
};

export function generatorCommand<Values>(entry: GeneratorEntry<Values>): Command {
  const { options, load, ...description } = entry;
  return {
    ...description,
    options: [...Object.values<Option<unknown>>(options), ...Object.values(SHARED_OPTIONS)],
    async run(typedFor) {
      const values = readOptions(options, typedFor);
      const { seed, seeds, format, json, colour } = readOptions(SHARED_OPTIONS, typedFor);
      if (seed !== undefined && seeds) throw new UsageError("give --seed or --seeds, not both");
      const isBatch = seeds !== undefined;
      const makePrinter = FORMATS[chosenFormat(format, json, isBatch)];
      const source = (await load())(values);
      const columns = (process.stdout.isTTY && process.stdout.columns) || Number.POSITIVE_INFINITY;
      const setting = { isBatch, isColoured: wantsColour(colour), columns };
      const printer = await makePrinter(source, setting);

      for await (const group of seeds ?? [[seed ?? (await announcedSeed())]]) {
        await writeAll(flatMapped(group, printer.print));
      }
      await source.finish?.();
      await writeAll([printer.ending?.() ?? ""]);
      return 0;
    },
  };
}

function chosenFormat(format: Format | undefined, json: boolean, isBatch: boolean): Format {
  if (!json) return format ?? (isBatch ? "jsonl" : "text");
  if (format === undefined || format === "json") return "json";
  throw new UsageError(`give --json or --format ${format}, not both`);
}

/** Someone watching may want the same again; a script's log shouldn't fill with seeds. */
async function announcedSeed(): Promise<Seed> {
  const seed = randomSeed();
  if (process.stderr.isTTY) await tell(`seed ${seed}`);
  return seed;
}

function* flatMapped(seeds: Iterable<Seed>, print: (seed: Seed) => Iterable<string>) {
  for (const seed of seeds) yield* print(seed);
}
