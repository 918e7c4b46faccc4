/** The schema for the captain's log. */
import * as v from "valibot";
import { DAMAGE } from "../../content/damage.ts";
import { ALL_MONSTERS, MONSTERS } from "../../content/monsters.ts";
import {
  type Blow,
  type Find,
  HAZARDS,
  type Logbook,
  type Meeting,
  type PlaceNote,
  type SystemNote,
  type WreckNote,
} from "../../game/logbook/logbook.ts";
import { holdingSchemas } from "./items.ts";
import { DAY, listOf, objectOf, type Schema, SYSTEM, TALLY, TEXT } from "./parts.ts";
import type { Unknowns } from "./unknowns.ts";

const MAX_NOTES = 10_000;

const WHEN_AND_WHERE = { system: SYSTEM, day: DAY };
const PLACE = objectOf<PlaceNote>({ ...WHEN_AND_WHERE, place: TEXT, landed: v.nullable(DAY) });
const WRECK = objectOf<WreckNote>({
  id: TEXT,
  day: DAY,
  isHeardOf: v.boolean(),
  isSeen: v.boolean(),
  visit: v.nullable(v.object({ boarding: TALLY, things: TALLY, worth: TALLY })),
});

export function logbookSchema(unknowns: Unknowns): Schema<Logbook> {
  const blow = objectOf<Blow>({
    turn: TALLY,
    from: v.fallback(v.picklist([...ALL_MONSTERS, ...HAZARDS]), "unseen"),
    damageType: unknowns.nameIn(DAMAGE, "damage type", "blunt"),
    roll: TALLY,
    guard: TALLY,
    dealt: TALLY,
  });
  return objectOf<Logbook>({
    systems: listOf(objectOf<SystemNote>(WHEN_AND_WHERE), MAX_NOTES),
    places: listOf(PLACE, MAX_NOTES),
    wrecks: listOf(WRECK, MAX_NOTES),
    monsters: unknowns.keyedBy(MONSTERS, "monster", objectOf<Meeting>({ day: DAY, wreck: TEXT })),
    finds: listOf(findSchema(unknowns), MAX_NOTES),
    blows: listOf(blow, MAX_NOTES),
  });
}

/** A find of an unknown kind is dropped. */
function findSchema(unknowns: Unknowns): Schema<Find | undefined> {
  return v.pipe(
    v.object({ ...WHEN_AND_WHERE, place: TEXT, stack: holdingSchemas(unknowns).stack }),
    v.transform(({ stack, ...where }) => stack && { ...where, stack }),
  );
}
