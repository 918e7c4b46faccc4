import * as v from "valibot";
import type { Dealing, Fairs } from "../../game/fair/state.ts";
import { listOf, objectOf, type Schema, TALLY, TEXT } from "./parts.ts";
import type { Unknowns } from "./unknowns.ts";

/** Far more than anyone could reach in the few days that traders stay. */
const MAX_DEALINGS = 200;

export function fairsSchema(_unknowns: Unknowns): Schema<Fairs> {
  const dealing = objectOf<Dealing>({ trader: TEXT, ware: TALLY, count: TALLY, lastDay: TALLY });
  return objectOf<Fairs>({ dealings: v.optional(listOf(dealing, MAX_DEALINGS), () => []) });
}
