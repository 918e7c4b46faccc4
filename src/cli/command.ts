import type { Operand } from "./operands.ts";
import type { Option, Options } from "./options.ts";

export interface Example {
  /** What follows "orrery" in a shell. */
  call: string;
  about: string;
}

/** What help says about a command. */
export interface Description {
  name: string;
  aliases?: readonly string[];
  summary: string;
  examples: readonly Example[];
}

/** One entry in the command table. */
export interface Command extends Description {
  /** In the order that they are typed. */
  operands?: readonly Operand<unknown>[];
  options: readonly Option<unknown>[];
  /** Accepted, so that a script can pass them to any generator, but of no effect on this one. */
  unlisted?: readonly Option<unknown>[];
  /** Resolves to the exit code. */
  run(typedFor: TypedFor): Promise<number>;
}

/** What was typed for an option or an operand, in the form that its `read` takes. */
export type TypedFor = (asked: Option<unknown> | Operand<unknown>) => string | undefined;

export function readOptions<Values>(options: Options<Values>, typedFor: TypedFor): Values {
  const entries = Object.entries<Option<unknown>>(options);
  const values = entries.map(([name, option]) => [name, option.read(typedFor(option))]);
  return Object.fromEntries(values) as Values;
}
