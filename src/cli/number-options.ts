/** The options that take a number, or a range of them. */
import { grouped } from "../core/words.ts";
import {
  MAX_COUNT,
  MAX_DAY,
  MAX_DAYS,
  MAX_INDEX,
  USUAL_COUNT,
  USUAL_DAYS,
} from "../records/limits.ts";
import { badValue, UsageError } from "./errors.ts";
import { firstFlagOf, type Option } from "./options.ts";

const MAX_CELL_SIZE = 1024;
const DECIMAL = /^(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;

/** Which things to make, counting from 1. A range gives a list, even a range of one. */
export interface Indices {
  first: number;
  last: number;
  isRange: boolean;
}

export const FIRST_ALONE: Indices = { first: 1, last: 1, isRange: false };

export const COUNT_OPTION: Option<number> = {
  flags: "-n, --count <count>",
  about: `how many (default: ${USUAL_COUNT})`,
  read(typed = String(USUAL_COUNT)) {
    if (isWholeNumber(typed, 0, MAX_COUNT)) return Number(typed);
    throw badValue("-n", typed, `the count is a whole number from 0 to ${grouped(MAX_COUNT)}`);
  },
};

export const INDEX_FLAGS = "-n, --number <n>";

export function indicesOption(about: string): Option<Indices> {
  return {
    flags: INDEX_FLAGS,
    about: `${about}, or a range A..B (default: 1)`,
    read: (typed) => (typed === undefined ? FIRST_ALONE : readIndices(typed)),
  };
}

function readIndices(typed: string): Indices {
  const range = splitRange(typed);
  const [first, last] = range ?? [typed, typed];
  if (!isWholeNumber(first, 1, MAX_INDEX) || !isWholeNumber(last, 1, MAX_INDEX)) {
    const allowed = `a whole number from 1 to ${grouped(MAX_INDEX)}, or a range such as 1..20`;
    throw badValue("-n", typed, `give ${allowed}`);
  }
  if (Number(first) > Number(last)) throw backwardsRange("-n", Number(first), Number(last));
  return { first: Number(first), last: Number(last), isRange: range !== undefined };
}

/** A whole number from 1, which is also what it is if left out. */
export function ordinalOption(flags: string, about: string, most: number): Option<number> {
  const read = (typed = "1") => {
    if (isWholeNumber(typed, 1, most)) return Number(typed);
    throw badValue(firstFlagOf(flags), typed, `give one whole number from 1 to ${grouped(most)}`);
  };
  return { flags, about: `${about} (default: 1)`, read };
}

export const DAY_OPTION: Option<number> = {
  flags: "--day <day>",
  about: "the day, from 0; fractions are allowed (default: 0)",
  read: (typed = "0") => readDecimal("--day", typed, MAX_DAY, "30 or 12.5"),
};

export const DAYS_OPTION: Option<number> = {
  flags: "--days <count>",
  about: `how many days to cover (default: ${USUAL_DAYS})`,
  read: (typed = String(USUAL_DAYS)) => readDecimal("--days", typed, MAX_DAYS, "30"),
};

function readDecimal(flag: string, typed: string, most: number, example: string): number {
  if (DECIMAL.test(typed.trim()) && Number(typed) <= most) return Number(typed);
  throw badValue(flag, typed, `give a number from 0 to ${grouped(most)}, such as ${example}`);
}

export const CELL_SIZE_OPTION: Option<number | undefined> = {
  flags: "--cell-size <px>",
  about: "the scale of a picture or tile map, in pixels to a cell",
  read(typed) {
    if (typed === undefined) return undefined;
    const digits = typed.replace(/px$/i, "");
    if (isWholeNumber(digits, 1, MAX_CELL_SIZE)) return Number(digits);
    const allowed = `a whole number of pixels from 1 to ${grouped(MAX_CELL_SIZE)}`;
    throw badValue("--cell-size", typed, `give ${allowed}`);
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

export function isWholeNumber(typed: string, min: number, max: number): boolean {
  return /^\d+$/.test(typed.trim()) && Number(typed) >= min && Number(typed) <= max;
}
