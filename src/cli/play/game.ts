import { listed } from "../../core/words.ts";
import { readOptions, type TypedFor } from "../command.ts";
import { UsageError } from "../errors.ts";
import { firstFlagOf, type Option, type Options } from "../options.ts";

/** One of the games that can be played without a character. */
export interface Game {
  options: readonly Option<unknown>[];
  /** Resolves to the exit code. */
  run(typedFor: TypedFor): Promise<number>;
}

/** `play` takes every game's options, so each game must turn away the others'. */
export function refuseOthers(name: string, games: Record<string, Game>, typedFor: TypedFor): void {
  const own = games[name]?.options ?? [];
  const all = Object.values(games).flatMap(({ options }) => options);
  const stray = all.find((option) => !own.includes(option) && typedFor(option) !== undefined);
  if (!stray) return;
  const takers = Object.keys(games).filter((other) => games[other]?.options.includes(stray));
  const calls = takers.map((other) => `play ${other}`);
  const allowed = own.map(({ flags }) => firstFlagOf(flags));
  throw new UsageError(
    `${firstFlagOf(stray.flags)} is for ${listed(calls, "or")}, not play ${name}, which takes ${listed(allowed, "or")}`,
  );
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
