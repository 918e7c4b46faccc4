import type { Seed } from "../../core/seed.ts";
import type { Line } from "../../core/spans.ts";

/** A generator with its options chosen: what it yields for any seed. Both lists are lazy. */
export interface Source {
  /** Whether a seed yields one record rather than a list. */
  isSingle: boolean;
  records(seed: Seed): Iterable<object>;
  /** Imports whatever draws the same things for a person to read, so that JSON loads no painter. */
  loadText(): Promise<Text>;
  /** Runs after the last seed, and before a list is closed. It may throw. */
  finish?(): Promise<void>;
}

export type Text = (seed: Seed, setting: Setting) => Iterable<Line>;

export interface Setting {
  /** Whether there may be several seeds. */
  isBatch: boolean;
  isColoured: boolean;
  /** The width of the terminal being written to. A pipe has no limit. */
  columns: number;
}

/** One run's output in one format. Each piece is a whole record or a whole line. */
export interface Printer {
  print(seed: Seed): Iterable<string>;
  /** What follows the last seed. It is left off after a failure, so that a cut list can't parse. */
  ending?(): string;
}
