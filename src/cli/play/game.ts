import { readOptions, type TypedFor } from "../command.ts";
import type { Option, Options } from "../options.ts";

/** One of the games that can be played without a character. */
export interface Game {
  options: readonly Option<unknown>[];
  /** Resolves to the exit code. */
  run(typedFor: TypedFor): Promise<number>;
}

/** The game's own code loads on demand, once its options have been read. */
export function gameOf<Values>(
  options: Options<Values>,
  load: () => Promise<(values: Values) => Promise<number>>,
): Game {
  return {
    options: Object.values(options),
    async run(typedFor) {
      const values = readOptions(options, typedFor);
      return (await load())(values);
    },
  };
}
