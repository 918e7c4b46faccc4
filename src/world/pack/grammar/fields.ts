/** The tables that drive the reader, its suggestions and the reference in docs/packs.md. */
import { type Argument, NOTHING } from "./arguments.ts";
import { Cursor } from "./cursor.ts";
import { Faults } from "./faults.ts";
import { tokensOf } from "./tokens.ts";

export interface Field<Value> {
  /** The first is the one that faults name. The rest mean the same. */
  keywords: string[];
  argument: Argument<unknown>;
  times: "once" | "atMostOnce" | "any";
  /** What holds if it is left out, as a pack would write it. */
  usual?: string;
  help: string;
  /** The field's value, from what was read each time that it was given. */
  settle(given: unknown[]): Value;
}

export type Fields = Record<string, Field<unknown>>;
export type ValuesOf<Of extends Fields> = { [Key in keyof Of]: ReturnType<Of[Key]["settle"]> };

/** One sort of entry: a head, its header on the same line, and then its fields in any order. */
export interface Form<Head extends string = string, Header = unknown, Of extends Fields = Fields> {
  /** With its article: "a creature". */
  what: string;
  heads: readonly Head[];
  header: Argument<Header>;
  fields: Of;
}

export function form<const Head extends string, Header, Of extends Fields>(
  whole: Form<Head, Header, Of>,
): Form<Head, Header, Of> {
  return whole;
}

/** `keywords` are parted by spaces. */
export function usually<Value>(
  keywords: string,
  argument: Argument<Value>,
  usual: string,
  help: string,
): Field<Value> {
  const settle = ([given]: unknown[]) => (given as Value | undefined) ?? literal(argument, usual);
  return { keywords: keywords.split(" "), argument, times: "atMostOnce", usual, help, settle };
}

/** An entry that lacks it has a fault, and takes `standIn` so that checking can go on. */
export function needed<Value>(
  keywords: string,
  argument: Argument<Value>,
  standIn: string,
  help: string,
): Field<Value> {
  return { ...usually(keywords, argument, standIn, help), times: "once" };
}

export function optional<Value>(
  keywords: string,
  argument: Argument<Value>,
  help: string,
): Field<Value | null> {
  const settle = ([given]: unknown[]) => (given as Value | undefined) ?? null;
  return { keywords: keywords.split(" "), argument, times: "atMostOnce", help, settle };
}

export function repeated<Value>(
  keywords: string,
  argument: Argument<Value>,
  help: string,
): Field<Value[]> {
  const settle = (given: unknown[]) => given as Value[];
  return { keywords: keywords.split(" "), argument, times: "any", help, settle };
}

export function flag(keywords: string, help: string): Field<boolean> {
  return { ...optional(keywords, NOTHING, help), settle: (given) => given.length > 0 };
}

/** A table with the same names as another, such as a field for each of the engine's rules. */
export function eachOf<Name extends string, Value>(
  names: readonly Name[],
  make: (name: Name) => Value,
): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, make(name)])) as Record<Name, Value>;
}

/** The values of an entry that gives none of its fields. */
export function usualValues<Of extends Fields>(fields: Of): ValuesOf<Of> {
  return eachOf(Object.keys(fields), (key) => fields[key]?.settle([])) as ValuesOf<Of>;
}

/** Reads one of our own defaults, so a fault here is a bug. */
function literal<Value>(argument: Argument<Value>, text: string): Value {
  const faults = new Faults();
  const tokens = tokensOf("", text, faults).map((token) => ({ ...token, startsLine: false }));
  const value = argument.read(new Cursor(tokens, faults));
  if (value === undefined) throw new RangeError(`the default ${text} is not ${argument.shape}`);
  return value;
}
