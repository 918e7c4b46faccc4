import type { Logbook } from "../../game/logbook/logbook.ts";
import { listOf, objectOf, type Schema, TEXT } from "./parts.ts";
import type { Unknowns } from "./unknowns.ts";

export function logbookSchema(_unknowns: Unknowns): Schema<Logbook> {
  return objectOf<Logbook>({ entries: listOf(TEXT, 100) });
}
