/** What may follow a keyword, and the ways of putting such things together. */
import { quoted } from "../../../core/guesses.ts";
import { type Cursor, folded, keywordOf } from "./cursor.ts";
import { likeliestWord, type Place, SEE_MANUAL } from "./faults.ts";
import type { Token } from "./tokens.ts";

export interface Argument<Value> {
  /** As the reference and the faults show it: `GLYPH COLOUR`. Empty if nothing follows. */
  shape: string;
  /** Gives nothing only when it has reported a fault. */
  read(cursor: Cursor): Value | undefined;
}

type ValueOf<Of> = Of extends Argument<infer Value> ? Value : never;

const LONGEST_LIST = 1000;

/** An argument of one word. */
export function single<Value>(
  shape: string,
  meaning: (token: Token, cursor: Cursor) => Value | undefined,
): Argument<Value> {
  return {
    shape,
    read(cursor) {
      const token = cursor.nextOnLine;
      if (!token) return cursor.missing(shape);
      // A field that was cut short must not take the next one down with it.
      const isNextField =
        !cursor.nextInField && cursor.faults.hushed(() => meaning(token, cursor)) === undefined;
      if (isNextField) return cursor.missing(shape);
      cursor.advance();
      return meaning(token, cursor);
    },
  };
}

/** A keyword that says everything by being there. */
export const NOTHING: Argument<true> = { shape: "", read: () => true };

/** One of the engine's names, in any letter case. `what` has its article. */
export function oneOf<Name extends string>(
  shape: string,
  what: string,
  names: readonly Name[],
): Argument<Name> {
  const bySpelling = new Map(names.map((name) => [folded(spelt(name)), name]));
  return single(shape, (token, cursor) => {
    const name = bySpelling.get(folded(token.text));
    if (name || cursor.mendSplit(token, names.map(spelt))) return name;
    return cursor.faults.unknown(token, what, names.map(spelt), SEE_MANUAL);
  });
}

/** One of the engine's names as packs spell it: `gainXp` is `gain_xp`. */
export function spelt(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

export function shaped<Value>(shape: string, argument: Argument<Value>): Argument<Value> {
  return { shape, read: argument.read };
}

export function mapped<From, To>(
  argument: Argument<From>,
  change: (value: From) => To,
): Argument<To> {
  return {
    shape: argument.shape,
    read(cursor) {
      const value = argument.read(cursor);
      return value === undefined ? undefined : change(value);
    },
  };
}

/** Several arguments in a row, as one object. Each that is there is checked. */
export function inRow<Parts extends Record<string, Argument<unknown>>>(
  parts: Parts,
): Argument<{ [Key in keyof Parts]: ValueOf<Parts[Key]> }> {
  const shape = Object.values(parts)
    .map((part) => part.shape)
    .join(" ");
  return {
    shape,
    read(cursor) {
      const values: Record<string, unknown> = {};
      let isSound = true;
      for (const [key, part] of Object.entries(parts)) {
        if (!isSound && !cursor.nextInField) break;
        values[key] = part.read(cursor);
        isSound &&= values[key] !== undefined;
      }
      return isSound ? (values as { [Key in keyof Parts]: ValueOf<Parts[Key]> }) : undefined;
    },
  };
}

/** One or more, as far as the end of the line or the next field. Commas may part them. */
export function several<Value>(argument: Argument<Value>, most: number): Argument<Value[]> {
  return {
    shape: `${argument.shape} ...`,
    read(cursor) {
      const start = cursor.nextOnLine ?? cursor.gap;
      const values = [argument.read(cursor)];
      while (cursor.nextInField) {
        if (!cursor.accept(",")) values.push(argument.read(cursor));
      }
      return sound(values, most, start, cursor);
    },
  };
}

/** `list`, then things on lines of their own or between commas, then `end`. */
export function listOf<Value>(argument: Argument<Value>): Argument<Value[]> {
  return {
    shape: `list ${argument.shape} ... end`,
    read(cursor) {
      const start = cursor.next;
      if (!start || keywordOf(start) !== "list") return cursor.missing('"list"');
      cursor.advance();
      const lines = cursor.takeList();
      if (!lines) return cursor.faults.add(start, "This list has no end.", 'Put "end" after it.');
      const values = lines.map((line) => alone(argument, line));
      if (values.length === 0) return cursor.faults.add(start, "This list is empty.");
      return sound(values, LONGEST_LIST, start, cursor);
    },
  };
}

function alone<Value>(argument: Argument<Value>, line: Cursor): Value | undefined {
  line.reminder = `Each part of this list is ${argument.shape}.`;
  const value = argument.read(line);
  const extra = line.next;
  if (value === undefined || !extra) return value;
  return line.faults.add(extra, `${quoted(extra.text)} is one word too many.`, line.reminder);
}

function sound<Value>(
  values: (Value | undefined)[],
  most: number,
  start: Place,
  { faults }: Cursor,
): Value[] | undefined {
  if (values.length > most) return faults.add(start, `There can be at most ${most} of these.`);
  return values.every((value) => value !== undefined) ? values : undefined;
}

/** The argument, or else one word that stands in its place. */
export function orWord<Value, Word extends string>(
  word: Word,
  argument: Argument<Value>,
): Argument<Value | Word> {
  return {
    shape: `${word} | ${argument.shape}`,
    read(cursor) {
      const isMeant = likeliestWord(keywordOf(cursor.nextInField), [word]) !== undefined;
      return (isMeant ? oneOf(word, "a keyword", [word]) : argument).read(cursor);
    },
  };
}
