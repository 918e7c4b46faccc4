/** One entry while it is being read. */
import { quoted } from "../../../core/guesses.ts";
import { capitalised } from "../../../core/words.ts";
import { type Cursor, folded } from "./cursor.ts";
import type { Faults, Place } from "./faults.ts";
import type { Field, Form, ValuesOf } from "./fields.ts";

const MOST_REPEATS = 100;

export interface Entry<Of extends Form> {
  head: Of["heads"][number];
  place: Place;
  header: NonNullable<ReturnType<Of["header"]["read"]>>;
  values: ValuesOf<Of["fields"]>;
  /** Where each field that was given stands. */
  places: Partial<Record<keyof Of["fields"], Place>>;
}

export class Draft {
  private header: unknown;
  private isDoubtful = false;
  private readonly byKeyword: ReadonlyMap<string, Field<unknown>>;
  private readonly takesArguments: ReadonlyMap<string, boolean>;
  private readonly given = new Map<Field<unknown>, { place: Place; values: unknown[] }>();

  constructor(
    readonly form: Form,
    private readonly head: string,
    private readonly place: Place,
  ) {
    this.byKeyword = fieldsByKeyword(form);
    this.takesArguments = new Map(
      [...this.byKeyword].map(([keyword, { argument }]) => [keyword, argument.shape !== ""]),
    );
  }

  static knows(form: Form, keyword: string): boolean {
    return fieldsByKeyword(form).has(keyword);
  }

  get keywords(): string[] {
    return Object.values(this.form.fields).flatMap((field) => field.keywords);
  }

  has(keyword: string): boolean {
    return this.byKeyword.has(keyword);
  }

  /** Something unreadable may have begun another entry, whose fields would seem to be repeats. */
  doubt(): void {
    this.isDoubtful = true;
  }

  readHeader(cursor: Cursor): void {
    this.header = this.read(this.head, this.form.header, cursor);
  }

  readField(keyword: string, place: Place, cursor: Cursor): void {
    const field = this.byKeyword.get(keyword);
    if (!field) return;
    const earlier = this.given.get(field);
    const { values } = earlier ?? { values: [] as unknown[] };
    if (!earlier) this.given.set(field, { place, values });
    else if (field.times !== "any" && !this.isDoubtful) {
      const advice = `It is on line ${earlier.place.line} too. Keep one.`;
      cursor.faults.add(place, `${quoted(keyword)} is given twice.`, advice);
    } else if (values.length === MOST_REPEATS) {
      cursor.faults.add(place, `${quoted(keyword)} can be given at most ${MOST_REPEATS} times.`);
    }
    const value = this.read(keyword, field.argument, cursor);
    if (value !== undefined) values.push(value);
  }

  finish(faults: Faults): Entry<Form> | undefined {
    const { form, head, place, header } = this;
    const values: Record<string, unknown> = {};
    const places: Record<string, Place> = {};
    for (const [key, field] of Object.entries(form.fields)) {
      const given = this.given.get(field);
      values[key] = field.settle(given?.values ?? []);
      if (given) places[key] = given.place;
      else if (field.times === "once" && !this.isDoubtful) {
        const [keyword] = field.keywords;
        const advice = `Add ${keyword} ${field.argument.shape}.`;
        faults.add(place, `${capitalised(form.what)} needs ${keyword}.`, advice);
      }
    }
    if (header === undefined || header === null) return undefined;
    return { head, place, header, values, places };
  }

  private read(keyword: string, argument: Form["header"], cursor: Cursor): unknown {
    cursor.fields = this.takesArguments;
    cursor.reminder = `Write ${`${keyword} ${argument.shape}`.trim()}.`;
    if (!argument.shape.startsWith("GLYPH")) skipSign(cursor);
    const value = argument.read(cursor);
    if (value === undefined) cursor.skipField();
    return value;
  }
}

/** In `title = Crypt` the sign would otherwise pass for part of the title. */
function skipSign(cursor: Cursor): void {
  const sign = cursor.nextOnLine;
  if (!sign || !(cursor.accept("=") || cursor.accept(":"))) return;
  cursor.faults.add(sign, `A keyword needs no ${quoted(sign.text)} after it.`, cursor.reminder);
}

function fieldsByKeyword({ fields }: Form): Map<string, Field<unknown>> {
  return new Map(
    Object.values(fields).flatMap((field) =>
      field.keywords.map((keyword) => [folded(keyword), field] as const),
    ),
  );
}
