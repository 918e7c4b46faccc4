import type { Part, Style } from "../source.ts";

/** One output in one format. Each piece is a whole record or a whole line. */
export interface Printer<P extends Part> {
  print(part: P): Iterable<string>;
  /** What follows the last part. It is left off after a failure, so that a cut list can't parse. */
  ending?(): string;
}

/** Starts an output: stdout, or each file in turn. */
export type StartPrinter<P extends Part> = (style: Style) => Printer<P> | Promise<Printer<P>>;
