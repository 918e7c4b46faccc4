import { quoted } from "../core/guesses.ts";
import { parseSeed, type Seed, SeedError } from "../core/seed.ts";
import { UsageError } from "./errors.ts";
import { readLines } from "./lines.ts";
import { backwardsRange, splitRange } from "./number-options.ts";
import type { Option } from "./options.ts";
import { isStdinFolder } from "./output/descriptors.ts";

export interface Seeds {
  /** In the groups that they arrive in. Output is flushed before waiting for the next group. */
  groups: Iterable<Iterable<Seed>> | AsyncIterable<Iterable<Seed>>;
  /** How many there are, if that is known ahead. */
  count: number | undefined;
}

export function seedOption(about: string): Option<Seed | undefined> {
  return {
    flags: "--seed <seed>",
    about,
    read: (typed) => (typed === undefined ? undefined : parseSeed(typed)),
  };
}

export const SEEDS_OPTION: Option<Seeds | undefined> = {
  flags: "--seeds <seeds>",
  about: "every seed in a range A..B, or - for one on each line of stdin",
  read(typed) {
    if (typed === undefined) return undefined;
    return typed === "-"
      ? { groups: seedsFrom(standardInput()), count: undefined }
      : readRange(typed);
  },
};

function standardInput(): AsyncIterable<Uint8Array> {
  if (!isStdinFolder()) return process.stdin;
  throw new UsageError(
    "stdin is a folder; --seeds - reads a file or a pipe, with a seed on each line",
  );
}

function readRange(typed: string): Seeds {
  const range = splitRange(typed);
  if (!range) {
    throw new UsageError(
      `--seeds can't be ${quoted(typed)}; give a range such as 1..100, or - to read stdin\n` +
        "For a single seed, use --seed.",
    );
  }
  const first = parseSeed(range[0]);
  const last = parseSeed(range[1]);
  if (BigInt(first) > BigInt(last)) throw backwardsRange("--seeds", first, last);
  const count = Number(BigInt(last) - BigInt(first)) + 1;
  return {
    groups: [seedsBetween(BigInt(first), BigInt(last))],
    count,
  };
}

function* seedsBetween(first: bigint, last: bigint): Iterable<Seed> {
  for (let seed = first; seed <= last; seed++) yield String(seed);
}

async function* seedsFrom(input: AsyncIterable<Uint8Array>): AsyncIterable<Iterable<Seed>> {
  let linesRead = 0;
  for await (const lines of readLines(input, "stdin")) {
    yield seedsOn(lines, linesRead + 1);
    linesRead += lines.length;
  }
}

function* seedsOn(lines: string[], firstNumber: number): Iterable<Seed> {
  for (const [offset, line] of lines.entries()) {
    if (line.trim() !== "") yield seedOn(line, firstNumber + offset);
  }
}

function seedOn(line: string, number: number): Seed {
  try {
    return parseSeed(line);
  } catch (error) {
    if (!(error instanceof SeedError)) throw error;
    throw new UsageError(`line ${number} of stdin: ${error.message}`);
  }
}
