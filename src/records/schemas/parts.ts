/** What the records' schemas are built from. */
import * as v from "valibot";
import { MAX_DANGER } from "../../content/dangers.ts";
import { HULLS } from "../../content/hulls.ts";
import { ALL_PEOPLES } from "../../content/peoples.ts";
import { EDITION } from "../../core/seed.ts";
import { namesOf } from "../../core/tables.ts";

/** Says what a field means, in the published schema and in the library's types. */
export function about<Schema extends v.GenericSchema>(description: string, schema: Schema) {
  return v.pipe(schema, v.description(description));
}

/** Gives a part a name of its own in the library's types. */
export function titled<Schema extends v.GenericSchema>(title: string, schema: Schema) {
  return v.pipe(schema, v.title(title));
}

export const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
export const positive = v.pipe(whole, v.minValue(1));
export const amount = v.pipe(v.number(), v.minValue(0));
export const text = v.pipe(v.string(), v.minLength(1));

export const people = titled("People", v.picklist(ALL_PEOPLES));
export const hull = titled("Hull", v.picklist(namesOf(HULLS)));
export const danger = about(`From 1 to ${MAX_DANGER}.`, v.pipe(positive, v.maxValue(MAX_DANGER)));

export const STAMP = {
  edition: about("Within an edition, a seed always yields the same.", v.literal(EDITION)),
  seed: about(
    "The seed that makes this again, as a decimal from 0 to 2^64-1.",
    v.pipe(v.string(), v.regex(/^\d{1,20}$/)),
  ),
};

export const AT = {
  x: about("Cells from the left, from 0.", whole),
  y: about("Cells from the top, from 0.", whole),
};
export const BOX = { ...AT, width: positive, height: positive };

export const cell = titled("Cell", v.object(AT));

const tile = v.object({
  name: text,
  walkable: about("A door that can be opened is walkable; a roof is not.", v.boolean()),
});

export const tileMap = titled(
  "TileMap",
  v.object({
    width: positive,
    height: positive,
    rows: about("Terrain only, one character a cell.", v.array(v.string())),
    legend: about("What each character in the rows stands for.", v.record(v.string(), tile)),
  }),
);
