/** The kinds of option that commands are declared with, each with its own reading and errors. */
import { grouped, listed } from "../core/words.ts";
import { MAX_COUNT, MAX_DAY, MAX_DAYS, MAX_INDEX, USUAL_DAYS } from "../records/limits.ts";
import { quoted, UsageError, unknownWord } from "./errors.ts";

const MAX_CELL_SIZE = 1024;
const DECIMAL = /^(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;

export interface Option<Value> {
  /** As help shows it: "-n, --count <count>". Without a `<value>` it is a switch. */
  flags: string;
  /** For help, where `{}` stands for the list of choices. */
  about: string;
  /** Every value allowed, where they can be listed. */
  choices?: readonly string[];
  /** Reads what was typed: undefined if the option was left out, "" for a switch that was given. */
  read(typed: string | undefined): Value;
}

/** The options of a command, under the names that their values go by. */
export type Options<Values> = { [Name in keyof Values]: Option<Values[Name]> };

/** Which things to make, counting from 1. A range gives a list, even a range of one. */
export interface Indices {
  first: number;
  last: number;
  isRange: boolean;
}

export function switchOption(flags: string, about: string): Option<boolean> {
  return { flags, about, read: (typed) => typed !== undefined };
}

export function choiceOption<Choice extends string>(
  flags: string,
  about: string,
  choices: readonly Choice[],
): Option<Choice | undefined> {
  const read = (typed: string | undefined) =>
    typed === undefined ? typed : readChoice(flags.replace(/.*--| <.*/g, ""), typed, choices);
  return { flags, about, choices, read };
}

/** One of some lower-case words, however it is cased or spaced: "High House" is high-house. */
export function readChoice<Choice extends string>(
  what: string,
  typed: string,
  choices: readonly Choice[],
): Choice {
  const word = typed.trim().toLowerCase().replace(/[ _]+/g, "-");
  const choice = choices.find((allowed) => allowed === word);
  if (choice === undefined) throw unknownWord(what, typed, choices);
  return choice;
}

/** What help says of an option or an operand, with its choices written in. */
export function aboutOf({ about, choices }: Pick<Option<unknown>, "about" | "choices">): string {
  return choices ? about.replace("{}", listed(choices, "or")) : about;
}

export function countOption(usual: number): Option<number> {
  const read = (typed = String(usual)) => {
    if (isWholeNumber(typed, 0, MAX_COUNT)) return Number(typed);
    const allowed = `a whole number from 0 to ${grouped(MAX_COUNT)}`;
    throw new UsageError(`-n can't be ${quoted(typed)}; the count is ${allowed}`);
  };
  return { flags: "-n, --count <count>", about: `how many (default: ${usual})`, read };
}

export function indicesOption(about: string): Option<Indices> {
  return { flags: "-n, --number <n>", about: `${about}, or a range A..B (default: 1)`, read };

  function read(typed = "1"): Indices {
    const range = splitRange(typed);
    const [first, last] = range ?? [typed, typed];
    if (!isWholeNumber(first, 1, MAX_INDEX) || !isWholeNumber(last, 1, MAX_INDEX)) {
      const allowed = `a whole number from 1 to ${grouped(MAX_INDEX)}, or a range such as 1..20`;
      throw new UsageError(`-n can't be ${quoted(typed)}; give ${allowed}`);
    }
    if (Number(first) > Number(last)) throw backwardsRange("-n", Number(first), Number(last));
    return { first: Number(first), last: Number(last), isRange: range !== undefined };
  }
}

export const DAY_OPTION: Option<number> = {
  flags: "--day <day>",
  about: "the day, from 0; fractions are allowed (default: 0)",
  read(typed = "0") {
    if (DECIMAL.test(typed.trim()) && Number(typed) <= MAX_DAY) return Number(typed);
    const allowed = `a number from 0 to ${grouped(MAX_DAY)}, such as 30 or 12.5`;
    throw new UsageError(`--day can't be ${quoted(typed)}; give ${allowed}`);
  },
};

export const DAYS_OPTION: Option<number> = {
  flags: "--days <count>",
  about: `how many days to cover (default: ${USUAL_DAYS})`,
  read(typed = String(USUAL_DAYS)) {
    if (DECIMAL.test(typed.trim()) && Number(typed) <= MAX_DAYS) return Number(typed);
    const allowed = `a number from 0 to ${grouped(MAX_DAYS)}, such as 30`;
    throw new UsageError(`--days can't be ${quoted(typed)}; give ${allowed}`);
  },
};

export const CELL_SIZE_OPTION: Option<number | undefined> = {
  flags: "--cell-size <px>",
  about: "the scale of a picture or tile map, in pixels to a cell",
  read(typed) {
    if (typed === undefined) return undefined;
    const digits = typed.replace(/px$/i, "");
    if (isWholeNumber(digits, 1, MAX_CELL_SIZE)) return Number(digits);
    const allowed = `a whole number of pixels from 1 to ${grouped(MAX_CELL_SIZE)}`;
    throw new UsageError(`--cell-size can't be ${quoted(typed)}; give ${allowed}`);
  },
};

/** The two ends of "A..B", if both are written in digits. */
export function splitRange(typed: string): [string, string] | undefined {
  const [, first, last] = /^(\d+)\.\.(\d+)$/.exec(typed.trim()) ?? [];
  return first && last ? [first, last] : undefined;
}

export function backwardsRange(flag: string, first: number | string, last: number | string): Error {
  return new UsageError(
    `${flag} ${first}..${last} runs backwards; did you mean ${last}..${first}?`,
  );
}

function isWholeNumber(typed: string, min: number, max: number): boolean {
  return /^\d+$/.test(typed.trim()) && Number(typed) >= min && Number(typed) <= max;
}
