/** The options of every generator. */
import { COLOUR_OPTION } from "./colour.ts";
import { UsageError } from "./errors.ts";
import { formatOption, type Offer } from "./formats/choice.ts";
import { CELL_SIZE_OPTION } from "./number-options.ts";
import { choiceOption, type Option, switchOption } from "./options.ts";
import { OUTPUT_OPTION, splitsBy } from "./output/destination.ts";
import { SEEDS_OPTION, seedOption } from "./seeds.ts";

/** `lists` are what a table's rows can be. */
export function sharedOptions(offer: Offer, lists: readonly string[], playersList?: string) {
  const usualRows = playersList ? `${lists[0]}, or ${playersList} with --player` : lists[0];
  return {
    seed: seedOption("a number or any text (default: random)"),
    seeds: SEEDS_OPTION,
    format: formatOption(offer),
    json: switchOption("--json", "the same as --format json"),
    output: OUTPUT_OPTION,
    rows: choiceOption("--rows <rows>", `in csv: {} (default: ${usualRows})`, lists),
    cellSize: CELL_SIZE_OPTION,
    isForPlayers: switchOption("--player", "leave out monsters, items and secrets"),
    colour: COLOUR_OPTION,
    isAscii: switchOption("--ascii", "write text and JSON in plain ASCII"),
  };
}

type Shared = ReturnType<typeof sharedOptions>;

/** For a generator that makes one thing, and goes by some other option than a seed. */
export function withoutSeeds(shared: Shared, name: string, goesBy: string): Shared {
  const refused = ({ flags, about }: Option<unknown>): Option<undefined> => ({
    flags,
    about,
    read(typed) {
      if (typed === undefined) return undefined;
      throw new UsageError(`${name} takes no seed; did you mean ${goesBy}?`);
    },
  });
  const readOutput = (typed: string | undefined) => {
    if (!splitsBy(typed, "seed") && !splitsBy(typed, "n")) return shared.output.read(typed);
    throw new UsageError(`${name} writes one file, and has no {seed} or {n} to put in its name`);
  };
  return {
    ...shared,
    seed: refused(shared.seed),
    seeds: refused(shared.seeds),
    format: { ...shared.format, about: "{} (default: text)" },
    output: {
      ...shared.output,
      about: "write to a file, never leaving half of one; its extension sets the format",
      read: readOutput,
    },
  };
}

/**
 * Help lists only those that do something for this generator. The rest are accepted all the same,
 * but for `--rows`, which would have nothing to choose from.
 */
export function sortedByUse(shared: Shared, isSeeded: boolean) {
  const { seed, seeds, format, rows, cellSize, isForPlayers } = shared;
  const unlisted: Option<unknown>[] = [];
  if (!format.choices?.includes("svg")) unlisted.push(cellSize, isForPlayers);
  if (!isSeeded) unlisted.push(seed, seeds);
  const absent = rows.choices?.length ? unlisted : [...unlisted, rows];
  return { listed: Object.values(shared).filter((option) => !absent.includes(option)), unlisted };
}
