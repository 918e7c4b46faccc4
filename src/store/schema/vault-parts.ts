/** What the schemas of the vaults share. The bounds are wider than any pack may ask for. */
import * as v from "valibot";
import { CONDITIONS, MARKS } from "../../content/vault/conditions.ts";
import type { Roll } from "../../content/vault/rolls.ts";
import { ITEM_CLASSES } from "../../content/vault/rules.ts";
import { TERRAIN, UNCHARTED } from "../../content/vault/terrain.ts";
import { type Box, DIRECTIONS, type Point } from "../../core/geometry.ts";
import { namesOf } from "../../core/tables.ts";
import { printable, textWidth } from "../../core/text.ts";
import { NOISES, SLOTS } from "../../game/vault/state.ts";
import type { Named, Seen, Shown } from "../../game/vault/view.ts";
import type { Look } from "../../world/pack/types.ts";
import {
  COLOUR,
  type Fields,
  listOf,
  objectOf,
  type Schema,
  TALLY,
  TEXT,
  WHOLE,
  wholeBetween,
} from "./parts.ts";

const MAX_SIDE = 256;
export const MAX_CELLS = MAX_SIDE * MAX_SIDE;
/** The most of any one sort of thing on a level, or of kinds in a pack. */
export const MAX_THINGS = 20_000;
/** The most in a short list: an inventory, a creature's attacks, the terms of a sum. */
export const MAX_FEW = 200;
export const MAX_COUNTED = 10_000;
const MAX_DICE = 10_000;
const MAX_GLYPH_UNITS = 16;

/** For what the rules count out one by one, such as a roll for each level. */
export const COUNTED = wholeBetween(0, MAX_COUNTED);
export const FLAG = v.boolean();

const COORDINATE = wholeBetween(0, MAX_SIDE - 1);
const SIDE = wholeBetween(1, MAX_SIDE);
export const REACH = wholeBetween(0, MAX_SIDE);
export const AT = { x: COORDINATE, y: COORDINATE };
export const SIZE = { width: SIDE, height: SIDE };
export const POINT = objectOf<Point>(AT);
export const BOX: Fields<Box> = { ...AT, ...SIZE };

export const ROLL = objectOf<Roll>({ count: wholeBetween(0, MAX_DICE), sides: TALLY, plus: WHOLE });
export const LETTER: Schema<string> = v.pipe(v.string(), v.regex(/^[a-zA-Z]$/));
export const LETTERS = listOf(LETTER, MAX_FEW);
export const SLOT = v.picklist(SLOTS);
export const ITEM_CLASS = v.picklist(ITEM_CLASSES);
export const CONDITION = v.picklist(namesOf(CONDITIONS));
export const MARK_LIST = listOf(v.picklist(MARKS), MARKS.length);

const GLYPH = v.pipe(
  v.string(),
  v.maxLength(MAX_GLYPH_UNITS),
  v.check((glyph) => printable(glyph) === glyph && textWidth(glyph) === 1),
);
export const LOOK: Fields<Look> = { glyph: GLYPH, colour: COLOUR };
export const NAMED: Fields<Named> = { name: TEXT, ...LOOK };
export const SEEN: Fields<Seen> = { id: TALLY, ...NAMED, ...AT };
export const SHOWN: Fields<Shown> = { ...NAMED, class: ITEM_CLASS };

export const HEARD = { noise: v.picklist(NOISES), direction: v.picklist(namesOf(DIRECTIONS)) };

export const ENDINGS = { won: {}, gaveUp: {}, died: { killer: TEXT } };

export const TERRAIN_ROWS = rowsOf(Object.values(TERRAIN));
export const CHART_ROWS = rowsOf([...Object.values(TERRAIN), UNCHARTED]);

export function rowsOf(codes: readonly string[]): Schema<string[]> {
  const row = new RegExp(`^[${RegExp.escape(codes.join(""))}]{1,${MAX_SIDE}}$`);
  return listOf(v.pipe(v.string(), v.regex(row)), MAX_SIDE);
}

export function farCornerOf({ x, y, width, height }: Box): Point {
  return { x: x + width - 1, y: y + height - 1 };
}
