/** A dungeon's public JSON. */
import * as v from "valibot";
import {
  ALL_ENVIRONMENTS,
  ALL_STRUCTURES,
  ENVIRONMENTS,
  MAX_LAYOUT_WIDTH,
} from "../content/dungeons.ts";
import { EDITION } from "../core/seed.ts";

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const positive = v.pipe(whole, v.minValue(1));
const text = v.pipe(v.string(), v.minLength(1));

const LAYOUT = {
  width: v.pipe(positive, v.maxValue(MAX_LAYOUT_WIDTH)),
  size: positive,
  layout: text,
  numDoors: whole,
  numPoints: whole,
  numFloors: whole,
};

const generated = v.object({
  id: positive,
  name: text,
  environment: v.pipe(whole, v.maxValue(ALL_ENVIRONMENTS.length - 1)),
  environmentName: v.picklist(Object.values(ENVIRONMENTS).map(({ name }) => name)),
  structure: v.picklist(ALL_STRUCTURES),
  ...LAYOUT,
  edition: v.literal(EDITION),
  seed: v.pipe(v.string(), v.regex(/^\d{1,20}$/)),
});

/** Strict, so that a faulty generated record can't pass for one of these. */
const read = v.strictObject(LAYOUT);

/** A dungeon of a seed, or a layout read by `--from`. */
export const DUNGEON_SCHEMA = v.union([generated, read]);

export type DungeonRecord = v.InferOutput<typeof generated>;
export type LayoutRecord = v.InferOutput<typeof read>;
