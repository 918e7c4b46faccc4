import type { Seed } from "../../core/seed.ts";
import type { Source, Text } from "../source.ts";

/** A seed's whole list, made as it is read. */
export interface ListPart<Row> {
  seed: Seed;
  records(): Iterable<Row>;
}

export function listSource<Row extends object>(
  rowsOf: (seed: Seed) => Iterable<Row>,
  loadText: () => Promise<Text<ListPart<Row>>>,
): Source<ListPart<Row>> {
  return { isSingle: false, parts: (seed) => [{ seed, records: () => rowsOf(seed) }], loadText };
}
