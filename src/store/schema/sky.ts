import type { Almanacs } from "../../game/sky/state.ts";
import { listOf, objectOf, type Schema, TEXT } from "./parts.ts";
import type { Unknowns } from "./unknowns.ts";

export function almanacsSchema(_unknowns: Unknowns): Schema<Almanacs> {
  return objectOf<Almanacs>({ entries: listOf(TEXT, 100) });
}
