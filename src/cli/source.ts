/** What a generator hands to the formats. */
import type { Subject } from "../art/exports/subject.ts";
import type { Seed } from "../core/seed.ts";
import type { Line } from "../core/spans.ts";

/** The most that one file can be split down to: a ship, a map, a seed's list of names. It is lazy. */
export interface Part {
  /** For `{seed}` in a file's name. What was read rather than made has none. */
  seed?: Seed;
  /** For `{n}` in a file's name: its index, or its position among those read. */
  n?: number;
  records(style: Style): Iterable<object>;
}

/** A part that pictures and tile maps can be made of. */
export interface DrawnPart<Drawn extends Subject = Subject> extends Part {
  /** Says where it came from: "wreck 2 of seed 1312". */
  caption: string;
  subject(): Drawn;
}

/** Parts in the groups that they arrive in. Output is flushed before waiting for the next group. */
export type PartGroups<P> = AsyncIterable<Iterable<P>>;

/** A generator with its options chosen. */
export interface Source<P extends Part = Part> {
  /** Whether a seed yields one record rather than a list. */
  isSingle: boolean;
  parts(seed: Seed): Iterable<P>;
  /** Parts read from the user's input, as by `--from`. They stand in for any seed's. */
  given?: PartGroups<P>;
  /** The one part of a generator that takes no seed. */
  sole?: P;
  /** Whether its records hold text of the user's that isn't ASCII. */
  isBeyondAscii?: boolean;
  /** Imports whatever draws a part for a person to read, so that JSON loads no painter. */
  loadText(): Promise<Text<P>>;
  /** Runs after the last part, and before a list is closed. It may throw. */
  finish?(): Promise<void>;
}

/** The text format puts a blank line after each of several drawn parts, and sees to `--ascii`. */
export type Text<P> = (part: P, style: Style) => Iterable<Line>;

/** How one output is to be written. */
export interface Style {
  /** Whether it may hold several records. */
  isList: boolean;
  /** Whether it may hold several seeds. */
  isBatch: boolean;
  /** Whether a map may rely on colour and half-blocks. */
  isColoured: boolean;
  isAscii: boolean;
  /** Leaves out monsters, items and secrets. */
  isForPlayers: boolean;
  /** The width of the terminal being written to. A pipe has no limit. */
  columns: number;
}

export function isDrawn(part: Part): part is DrawnPart {
  return "subject" in part;
}
