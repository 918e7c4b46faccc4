/** Checks a caller's options, which no compiler may have seen. */
import { parseSeed, randomSeed, type Seed, SeedError } from "../core/seed.ts";
import { grouped, listed } from "../core/words.ts";
import {
  MAX_COUNT,
  MAX_DAY,
  MAX_DAYS,
  MAX_INDEX,
  USUAL_COUNT,
  USUAL_DAYS,
} from "../records/limits.ts";

/** Reads what was given for one option: undefined if it was left out. */
type Reader<Value> = (given: unknown, name: string) => Value;

const LONGEST_QUOTE = 40;

/** Refuses an option that it has no reader for, so that a misspelt one isn't silently ignored. */
export function options<Values>(
  given: unknown,
  readers: { [Name in keyof Values]: Reader<Values[Name]> },
): Values {
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw new TypeError(refusal("the options", given, "an object, such as { seed: 1312 }"));
  }
  const known = Object.keys(readers);
  const stray = Object.keys(given).find((name) => !known.includes(name));
  if (stray !== undefined) {
    throw new TypeError(`unknown option ${shown(stray)}; choose from ${listed(known, "or")}`);
  }
  const values = Object.entries<Reader<unknown>>(readers).map(([name, read]) => [
    name,
    read(Reflect.get(given, name), name),
  ]);
  return Object.fromEntries(values) as Values;
}

export function seed(given: unknown, name: string): Seed {
  if (given === undefined) return randomSeed();
  if (typeof given === "number" && !Number.isSafeInteger(given)) {
    const allowed = "a whole number under 2^53, or else a string or a bigint";
    throw new RangeError(refusal(name, given, allowed));
  }
  if (typeof given !== "string" && typeof given !== "number" && typeof given !== "bigint") {
    throw new TypeError(refusal(name, given, "a string, a bigint or a whole number"));
  }
  try {
    return parseSeed(String(given));
  } catch (error) {
    throw error instanceof SeedError ? new RangeError(error.message) : error;
  }
}

export const count = numberReader({ usual: USUAL_COUNT, min: 0, max: MAX_COUNT, isWhole: true });
export const index = numberReader({ usual: 1, min: 1, max: MAX_INDEX, isWhole: true });
export const day = numberReader({ usual: 0, min: 0, max: MAX_DAY, isWhole: false });
export const days = numberReader({ usual: USUAL_DAYS, min: 0, max: MAX_DAYS, isWhole: false });

export function flag(given: unknown, name: string): boolean {
  if (given === undefined || typeof given === "boolean") return given ?? false;
  throw new TypeError(refusal(name, given, "true or false"));
}

export function text(given: unknown, name: string): string {
  if (typeof given === "string") return given;
  throw new TypeError(refusal(name, given, "a string"));
}

/** The id of a place or a wreck, however it is cased. */
export function id(given: unknown, name: string): string | undefined {
  if (given === undefined || typeof given === "string") return given?.trim().toLowerCase();
  throw new TypeError(refusal(name, given, "an id that system() lists, as a string"));
}

export function oneOf<Choice extends string>(
  choices: readonly Choice[],
): Reader<Choice | undefined> {
  return (given, name) => {
    const choice = choices.find((allowed) => allowed === given);
    if (choice !== undefined || given === undefined) return choice;
    const Refusal = typeof given === "string" ? RangeError : TypeError;
    throw new Refusal(refusal(name, given, listed(choices, "or")));
  };
}

/** A value as its caller would have written it, short enough to repeat back. */
export function shown(given: unknown): string {
  if (typeof given === "string") {
    const isLong = given.length > LONGEST_QUOTE;
    return JSON.stringify(isLong ? `${given.slice(0, LONGEST_QUOTE)}…` : given);
  }
  if (typeof given === "bigint") return `${given}n`;
  if (typeof given === "function") return "a function";
  if (Array.isArray(given)) return "an array";
  return typeof given === "object" && given !== null ? "an object" : String(given);
}

interface Numbers {
  usual: number;
  min: number;
  max: number;
  isWhole: boolean;
}

function numberReader({ usual, min, max, isWhole }: Numbers): Reader<number> {
  const allowed = `${isWhole ? "a whole number" : "a number"} from ${min} to ${grouped(max)}`;
  return (given = usual, name) => {
    if (typeof given !== "number") throw new TypeError(refusal(name, given, allowed));
    if (given >= min && given <= max && (!isWhole || Number.isInteger(given))) return given;
    throw new RangeError(refusal(name, given, allowed));
  };
}

function refusal(name: string, given: unknown, allowed: string): string {
  return `${name} can't be ${shown(given)}; give ${allowed}`;
}
