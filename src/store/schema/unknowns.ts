import * as v from "valibot";
import { isNameIn } from "../../core/tables.ts";
import { clip, printable } from "../../core/text.ts";
import { counted, listed, plural } from "../../core/words.ts";
import type { Schema } from "./parts.ts";

type Table<Name extends string> = Readonly<Record<Name, unknown>>;

const NAMES_SHOWN = 4;
const NAME_WIDTH = 32;
const MAX_KEYS = 1000;

const NOTHING: Schema<undefined> = v.pipe(
  v.unknown(),
  v.transform(() => undefined),
);

/**
 * Saves outlive content. This makes schemas that forgive a name which is in no table, and keeps
 * note of each such name for the player.
 */
export class Unknowns {
  private readonly dropped = new Map<string, Set<string>>();
  private readonly replaced = new Map<string, Set<string>>();

  /** `schema`, unless `unknownIn` finds an unknown name in the input, which is then dropped. */
  dropping<T>(
    noun: string,
    unknownIn: (input: unknown) => string | undefined,
    schema: Schema<T>,
  ): Schema<T | undefined> {
    return v.lazy((input): Schema<T | undefined> => {
      const name = unknownIn(input);
      if (name === undefined) return schema;
      note(this.dropped, noun, name);
      return NOTHING;
    });
  }

  /** A name from a table. Any other gives way to `standIn`. */
  nameIn<Name extends string>(table: Table<Name>, noun: string, standIn: Name): Schema<Name> {
    return v.pipe(
      v.string(),
      v.transform((name) => (isNameIn(table, name) ? name : this.replace(noun, name, standIn))),
    );
  }

  /** An object whose keys are names from a table. Any other key is dropped. */
  keyedBy<Name extends string, T>(table: Table<Name>, noun: string, value: Schema<T>) {
    const isKnown = ([name]: [string, unknown]) => {
      if (!isNameIn(table, name)) note(this.dropped, noun, name);
      return isNameIn(table, name);
    };
    const known: Schema<object> = v.pipe(
      v.record(v.string(), v.unknown()),
      v.maxEntries(MAX_KEYS),
      v.transform((record) => Object.fromEntries(Object.entries(record).filter(isKnown))),
      v.record(v.string(), value),
    );
    return known as Schema<Partial<Record<Name, T>>>;
  }

  replace<T>(noun: string, name: string, standIn: T): T {
    note(this.replaced, noun, name);
    return standIn;
  }

  forget(): void {
    this.dropped.clear();
    this.replaced.clear();
  }

  notices(): string[] {
    return [...sentences("Dropped", this.dropped), ...sentences("Replaced", this.replaced)];
  }
}

/** `name`, if it is text but names nothing in the table. */
export function missingFrom(table: Table<string>, name: unknown): string | undefined {
  return typeof name === "string" && !Object.hasOwn(table, name) ? name : undefined;
}

function note(names: Map<string, Set<string>>, noun: string, name: string): void {
  names.set(noun, (names.get(noun) ?? new Set<string>()).add(name));
}

function sentences(verb: string, names: Map<string, Set<string>>): string[] {
  return Array.from(names, ([noun, all]) => {
    const shown = [...all].slice(0, NAMES_SHOWN).map(quoted);
    if (all.size > NAMES_SHOWN) shown.push(counted(all.size - NAMES_SHOWN, "other"));
    const what = all.size === 1 ? `an unknown ${noun}` : `unknown ${plural(noun)}`;
    return `${verb} ${what}: ${listed(shown)}.`;
  });
}

function quoted(name: string): string {
  return `"${clip(printable(name.slice(0, 2 * NAME_WIDTH)), NAME_WIDTH)}"`;
}
