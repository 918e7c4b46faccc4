/** Where `-o` sends things: stdout, one file, or a file for each seed or index. */
import { UsageError, unknownWord } from "../errors.ts";
import type { Option } from "../options.ts";
import { standardOutput } from "../output.ts";
import type { Part } from "../source.ts";
import type { Sink } from "./sink.ts";

const FIELDS = ["{seed}", "{n}"];
const STANDARD_OUTPUT = ["-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"];

/** Undefined for stdout. */
export type Destination = string | undefined;

/** What may stand in braces in a file's name. */
export type Field = "seed" | "n";

export const OUTPUT_OPTION: Option<Destination> = {
  flags: "-o, --output <file>",
  about:
    "write to a file, never leaving half of one; its extension sets the format, and {seed} or {n} in " +
    "the name gives a file for each",
  read(typed) {
    if (typed === "") throw new UsageError("-o needs a file's name, but it is empty");
    const stray = typed?.match(/\{\w+\}/g)?.find((field) => !FIELDS.includes(field));
    if (stray) throw unknownWord("placeholder", stray, FIELDS);
    return typed === undefined || STANDARD_OUTPUT.includes(typed) ? undefined : typed;
  },
};

export function splitsBy(destination: Destination, field: Field): boolean {
  return destination?.includes(`{${field}}`) ?? false;
}

/** Refuses a name that can't be filled in, or that would have one file written over another. */
export function checkName(
  destination: Destination,
  command: string,
  { isGiven, isBatch, isIndexed }: { isGiven: boolean; isBatch: boolean; isIndexed: boolean },
): void {
  const bySeed = splitsBy(destination, "seed");
  const byIndex = splitsBy(destination, "n");
  if (bySeed && isGiven) {
    throw new UsageError("what --from reads has no {seed}; {n} numbers each in turn");
  }
  if (byIndex && !isIndexed) {
    throw new UsageError(`${command} has no index for {n}; {seed} gives a file for each seed`);
  }
  if (byIndex && isBatch && !bySeed) {
    throw new UsageError("each seed's files would replace the last's; put {seed} in the name too");
  }
  if (destination?.includes("{seed}{n}") || destination?.includes("{n}{seed}")) {
    throw new UsageError("1 and 12 would make the same name as 11 and 2; give {seed}-{n}");
  }
}

/** Both stand for digits alone, so a seed's text can never steer a path. */
export function pathFor(destination: Destination, { seed, n }: Part): Destination {
  return destination?.replaceAll("{seed}", String(seed)).replaceAll("{n}", String(n));
}

export async function openSink(path: Destination): Promise<Sink> {
  return path === undefined ? standardOutput() : (await import("./file.ts")).openFile(path);
}
