/** The small schemas that the others are made of. Every one is bounded. */
import * as v from "valibot";
import type { DiceState } from "../../core/dice.ts";
import type { Point } from "../../core/geometry.ts";
import { printable } from "../../core/text.ts";

export type Schema<T> = v.GenericSchema<unknown, T>;

/** A schema for every field of a type, optional ones too. */
export type Fields<T> = { [Key in keyof Required<T>]: Schema<T[Key]> };

/** Far beyond any game, and small enough that sums and products of such numbers stay finite. */
const MAX_NUMBER = 1e12;
const MAX_TEXT_LENGTH = 2000;

/** An object's schema, which stops compiling when its type gains or loses a field. */
export function objectOf<T>(fields: Fields<T>): Schema<T> {
  return v.object(fields as v.ObjectEntries) as Schema<T>;
}

export function between(min: number, max = MAX_NUMBER): Schema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

export function wholeBetween(min: number, max = MAX_NUMBER): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export const TALLY = wholeBetween(0);

export const DAY = between(0);
export const SYSTEM = wholeBetween(1, 1000);

export const COLOUR = wholeBetween(0, 0xffffff);

export const WHOLE = wholeBetween(-MAX_NUMBER);
export const POSITIVE = wholeBetween(1);

const STEP = wholeBetween(-1, 1);
export const WAY = objectOf<Point>({ x: STEP, y: STEP });

const WORD = wholeBetween(-0x8000_0000, 0xffff_ffff);
/** Dice that are all zeros roll nothing else, for ever. */
export const DICE = v.pipe(
  objectOf<DiceState>({ a: WORD, b: WORD, c: WORD, d: WORD }),
  v.check(({ a, b, c, d }) => (a | b | c | d) !== 0),
);

/** Any text will do, but it comes out safe to show. */
export const TEXT: Schema<string> = v.pipe(
  v.string(),
  v.transform((text) => printable(text.slice(0, MAX_TEXT_LENGTH))),
);

/** A list whose length is checked before its entries, without those that come out undefined. */
export function listOf<T>(entry: Schema<T | undefined>, maxLength: number): Schema<T[]> {
  return v.pipe(
    v.custom<unknown>((input) => Array.isArray(input) && input.length <= maxLength),
    v.array(entry),
    v.transform((entries) => entries.filter((kept) => kept !== undefined)),
  );
}

/**
 * Checks each object or list once, and then gives what it gave before. It is only for data that is
 * never changed in place, such as the parts that one frame of a recording shares with the last.
 */
export function remembered<T>(schema: Schema<T>): Schema<T> {
  const known = new WeakMap<object, Schema<T>>();
  return v.lazy((input) => {
    if (typeof input !== "object" || input === null) return schema;
    const earlier = known.get(input);
    if (earlier) return earlier;
    const { success, output } = v.safeParse(schema, input, { abortEarly: true });
    if (!success) return schema;
    const answer = v.pipe(
      v.unknown(),
      v.transform(() => output),
    );
    known.set(input, answer);
    return answer;
  });
}

/** A field of something that has yet to be checked. */
export function peek(input: unknown, key: string): unknown {
  return typeof input === "object" && input !== null ? Reflect.get(input, key) : undefined;
}

/** Looks for a fault only in a value whose every field is sound. */
export function whenSound<T>(
  fields: Schema<T>,
  faultOf: (value: T) => string | undefined,
): Schema<T> {
  return v.pipe(
    fields,
    v.rawCheck(({ dataset, addIssue }) => {
      const message = dataset.typed && !dataset.issues ? faultOf(dataset.value) : undefined;
      if (message) addIssue({ message });
    }),
  );
}
