/** The parts that a call asks for, counted as they are made. */
import type { Seed } from "../core/seed.ts";
import type { Indices } from "./number-options.ts";
import { Progress } from "./output/progress.ts";
import type { Seeds } from "./seeds.ts";
import { isDrawn, type Part, type PartGroups, type Source, type Style } from "./source.ts";

const LONGEST_SPELL_MS = 50;

export interface Batch<P> {
  parts: PartGroups<P>;
  progress: Progress;
}

interface Order {
  /** What `-n` said: a count, some indices, or nothing. */
  asked: number | Indices | undefined;
  /** Whether each seed's parts must be a group of their own, as for a file each. */
  isApart: boolean;
}

export function seededBatch<P extends Part>(
  source: Source<P>,
  seeds: Seeds,
  { asked, isApart }: Order,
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
  const spells = inSpells(seeds.groups, isApart ? 0 : LONGEST_SPELL_MS);
  return { parts: mapped(spells, ofEach), progress };
}

export function givenBatch<P extends Part>(given: PartGroups<P>): Batch<P> {
  const progress = new Progress(undefined);
  return { parts: mapped(given, (group) => counted(group, progress)), progress };
}

export function soleBatch<P extends Part>(part: P): Batch<P> {
  async function* group() {
    yield [part];
  }
  return givenBatch(group());
}

/**
 * Cuts long groups short, so that a signal is heard even while seed after seed yields nothing.
 * A spell of no time holds one seed.
 */
async function* inSpells(
  groups: Seeds["groups"],
  longestMs: number,
): AsyncIterable<Iterable<Seed>> {
  for await (const group of groups) {
    const seeds = group[Symbol.iterator]();
    let isSpent = false;
    function* spell(): Iterable<Seed> {
      const end = performance.now() + longestMs;
      for (let next = seeds.next(); !next.done; next = seeds.next()) {
        yield next.value;
        if (performance.now() >= end) return;
      }
      isSpent = true;
    }
    while (!isSpent) {
      yield spell();
      if (!isSpent) await new Promise(setImmediate);
    }
  }
}

async function* mapped<From, To>(
  groups: AsyncIterable<From>,
  change: (group: From) => To,
): AsyncIterable<To> {
  for await (const group of groups) yield change(group);
}

/** A map counts as one, and a list by its records. */
function* counted<P extends Part>(parts: Iterable<P>, progress: Progress): Iterable<P> {
  function* recordsOf(part: P, style: Style) {
    for (const record of part.records(style)) {
      progress.done++;
      yield record;
    }
  }
  for (const part of parts) {
    if (isDrawn(part)) progress.done++;
    yield isDrawn(part) ? part : { ...part, records: (style: Style) => recordsOf(part, style) };
  }
}
