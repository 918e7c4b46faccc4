/** The schema for what you have heard in taverns. */
import * as v from "valibot";
import { MONSTERS } from "../../content/monsters.ts";
import { ALL_ORES, ORES } from "../../content/ores.ts";
import { namesOf } from "../../core/tables.ts";
import {
  type Aboard,
  CARGOES,
  type Fact,
  type Hearsay,
  type Rumour,
} from "../../game/trade/rumours.ts";
import { peopleSchema } from "./items.ts";
import { DAY, listOf, objectOf, peek, type Schema, SYSTEM, TALLY, TEXT } from "./parts.ts";
import { missingFrom, type Unknowns } from "./unknowns.ts";
import { variantOf } from "./variants.ts";

const MAX_RUMOURS = 5000;

const FACT = variantOf<Fact>({
  wreck: {
    system: SYSTEM,
    id: TEXT,
    lastDay: DAY,
    aboard: objectOf<Aboard>({
      what: v.picklist(CARGOES),
      amount: TALLY,
      monster: v.optional(v.picklist(namesOf(MONSTERS))),
    }),
  },
  ore: { system: SYSTEM, ore: v.picklist(ALL_ORES), place: TEXT, price: TALLY },
  system: { system: SYSTEM },
});

/** A rumour of an unknown ore or monster is dropped. */
export function hearsaySchema(unknowns: Unknowns): Schema<Hearsay> {
  const rumour = objectOf<Rumour>({ fact: FACT, teller: peopleSchema(unknowns), day: DAY });
  const known = unknowns.dropping("subject of rumour", unknownSubjectOf, rumour);
  return objectOf<Hearsay>({ rumours: listOf(known, MAX_RUMOURS) });
}

function unknownSubjectOf(rumour: unknown): string | undefined {
  const fact = peek(rumour, "fact");
  const monster = peek(peek(fact, "aboard"), "monster");
  return missingFrom(ORES, peek(fact, "ore")) ?? missingFrom(MONSTERS, monster);
}
