/** The parts that a call asks for, counted as they are made. */
import type { Seed } from "../core/seed.ts";
import type { Indices } from "./options.ts";
import { Progress } from "./output/progress.ts";
import type { Seeds } from "./seeds.ts";
import { isDrawn, type Part, type PartGroups, type Setting, type Source } from "./source.ts";

export interface Batch<P> {
  parts: PartGroups<P>;
  progress: Progress;
}

/** `asked` is what `-n` said: a count, some indices, or nothing. */
export function seededBatch<P extends Part>(
  source: Source<P>,
  seeds: Seeds,
  asked: number | Indices | undefined,
): Batch<P> {
  const perSeed = typeof asked === "object" ? asked.last - asked.first + 1 : (asked ?? 1);
  const progress = new Progress(seeds.count && seeds.count * perSeed);
  function* ofEach(group: Iterable<Seed>) {
    for (const seed of group) {
      const before = progress.done;
      yield* counted(source.parts(seed), progress);
      // Those left out, such as systems with no city, are done too.
      progress.done = before + perSeed;
    }
  }
  return { parts: mapped(seeds.groups, ofEach), progress };
}

export function givenBatch<P extends Part>(given: PartGroups<P>): Batch<P> {
  const progress = new Progress(undefined);
  return { parts: mapped(given, (group) => counted(group, progress)), progress };
}

async function* mapped<From, To>(
  groups: Iterable<From> | AsyncIterable<From>,
  change: (group: From) => To,
): AsyncIterable<To> {
  for await (const group of groups) yield change(group);
}

/** A map counts as one, and a list by its records. */
function* counted<P extends Part>(parts: Iterable<P>, progress: Progress): Iterable<P> {
  function* recordsOf(part: P, setting: Setting) {
    for (const record of part.records(setting)) {
      progress.done++;
      yield record;
    }
  }
  for (const part of parts) {
    if (isDrawn(part)) progress.done++;
    yield isDrawn(part)
      ? part
      : { ...part, records: (setting: Setting) => recordsOf(part, setting) };
  }
}
