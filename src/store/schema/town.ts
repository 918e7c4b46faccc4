/** Schemas for a stay in a city, and for what you remember of cities. */
import * as v from "valibot";
import type { Acquaintance, Floor, PasserBy, Stay } from "../../game/town/state.ts";
import { pilesSchema } from "./crawl.ts";
import { DICE, listOf, objectOf, type Schema, SYSTEM, TALLY, TEXT, WAY } from "./parts.ts";
import type { Unknowns } from "./unknowns.ts";
import { CELL } from "./wreck.ts";

/** The most people, buildings or cities in any one list. */
const MAX_LISTED = 5000;

export function staySchema(unknowns: Unknowns): Schema<Stay> {
  const floor = objectOf<Floor>({ building: v.nullable(TALLY), piles: pilesSchema(unknowns) });
  return objectOf<Stay>({
    dice: DICE,
    crowd: listOf(objectOf<PasserBy>({ ...CELL, heading: WAY }), MAX_LISTED),
    floors: listOf(floor, MAX_LISTED),
  });
}

export const CITIES = listOf(
  objectOf<Acquaintance>({
    system: SYSTEM,
    place: TEXT,
    found: listOf(TALLY, MAX_LISTED),
    conversations: TALLY,
  }),
  MAX_LISTED,
);
