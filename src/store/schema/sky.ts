import type { Almanacs } from "../../game/sky/state.ts";
import { listOf, objectOf, type Schema, SYSTEM } from "./parts.ts";

const MAX_ALMANACS = 1000;

export const ALMANACS: Schema<Almanacs> = objectOf<Almanacs>({
  systems: listOf(SYSTEM, MAX_ALMANACS),
});
