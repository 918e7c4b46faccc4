import type { Ruins } from "../../game/ruins/state.ts";
import { listOf, objectOf, type Schema, TEXT } from "./parts.ts";
import type { Unknowns } from "./unknowns.ts";

export function ruinsSchema(_unknowns: Unknowns): Schema<Ruins> {
  return objectOf<Ruins>({ entries: listOf(TEXT, 100) });
}
