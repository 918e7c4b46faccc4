import type { Progress } from "../../game/guide/progress.ts";
import { listOf, objectOf, type Schema, TEXT } from "./parts.ts";
import type { Unknowns } from "./unknowns.ts";

export function progressSchema(_unknowns: Unknowns): Schema<Progress> {
  return objectOf<Progress>({ steps: listOf(TEXT, 100) });
}
