import { likeliest, quoted } from "../core/guesses.ts";
import { listed } from "../core/words.ts";

/** A wrong call. The message is a line or two, fit to show. */
export class UsageError extends Error {}

/** The error for a word that isn't among those allowed, with the likeliest one meant. */
export function unknownWord(
  what: string,
  typed: string,
  allowed: readonly string[],
  meant = likeliest(typed, allowed),
): UsageError {
  const guess = meant === undefined ? "" : `; did you mean ${meant}?`;
  return new UsageError(
    `unknown ${what} ${quoted(typed)}${guess}\nChoose from ${listed(allowed, "or")}.`,
  );
}

/** The error for a value that an option can't take. `advice` says what it can. */
export function badValue(flag: string, typed: string, advice: string): UsageError {
  return new UsageError(`${flag} can't be ${quoted(typed)}; ${advice}`);
}
