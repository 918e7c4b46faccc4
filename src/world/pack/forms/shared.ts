/** The arguments, fields and limits that several forms have in common. */
import { EFFECTS } from "../../../content/vault/calls.ts";
import { inRow } from "../grammar/arguments.ts";
import { optional } from "../grammar/fields.ts";
import { dice, whole } from "../grammar/numbers.ts";
import { NAME, TEXT } from "../grammar/wording.ts";
import { call, ITEM_CLASS } from "./calls.ts";

export const MOST_BONUS = 1000;
export const MOST_LEVELS = 999;
export const MOST_POINTS = 1_000_000_000;

export const DAMAGE = dice(0, 10_000, "DAMAGE");
export const COUNT = dice(1, 999);
export const PLUS = whole(-99, 99);
export const ODDS = whole(0, 10_000);

/** `weapon short bow`. */
export const ITEM_NAME = inRow({ class: ITEM_CLASS, name: NAME });

export const EFFECT = call("EFFECT", "an effect", EFFECTS);

export const DEPTHS = optional(
  "depths",
  inRow({ from: whole(1, MOST_LEVELS, "FROM"), to: whole(1, MOST_LEVELS, "TO") }),
  "It is found only from one depth to the other.",
);

export const DESCRIPTION = optional("desc", TEXT, "A line for whoever looks at it.");
