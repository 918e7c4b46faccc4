import type { Fairs } from "../../game/fair/state.ts";
import { listOf, objectOf, type Schema, TEXT } from "./parts.ts";
import type { Unknowns } from "./unknowns.ts";

export function fairsSchema(_unknowns: Unknowns): Schema<Fairs> {
  return objectOf<Fairs>({ entries: listOf(TEXT, 100) });
}
