import * as v from "valibot";
import type { KnownRuin, Ruins } from "../../game/ruins/state.ts";
import { remainsSchema } from "./crawl.ts";
import { listOf, objectOf, type Schema, TEXT, wholeBetween } from "./parts.ts";
import type { Unknowns } from "./unknowns.ts";

/** More than any galaxy has worlds. */
const MAX_RUINS = 5000;

export function ruinsSchema(unknowns: Unknowns): Schema<Ruins> {
  const known = objectOf<KnownRuin>({
    system: wholeBetween(1),
    place: TEXT,
    remains: v.nullable(remainsSchema(unknowns)),
  });
  return objectOf<Ruins>({ entered: listOf(known, MAX_RUINS) });
}
