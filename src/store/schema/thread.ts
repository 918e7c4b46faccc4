import type { Thread } from "../../game/thread/state.ts";
import { listOf, objectOf, type Schema, TEXT } from "./parts.ts";
import type { Unknowns } from "./unknowns.ts";

export function threadSchema(_unknowns: Unknowns): Schema<Thread> {
  return objectOf<Thread>({ entries: listOf(TEXT, 100) });
}
