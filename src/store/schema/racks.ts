/** The schema for the armourers' racks that you have changed. */
import type { Rack } from "../../game/trade/armourer/rack.ts";
import { holdingSchemas } from "./items.ts";
import { listOf, objectOf, type Schema, SYSTEM, TALLY, TEXT } from "./parts.ts";
import type { Unknowns } from "./unknowns.ts";

const MAX_RACKS = 1000;
const MAX_WARES = 20_000;

export function racksSchema(unknowns: Unknowns): Schema<Rack[]> {
  const stacks = listOf(holdingSchemas(unknowns).stack, MAX_WARES);
  const rack = objectOf<Rack>({ system: SYSTEM, place: TEXT, fortnight: TALLY, stacks });
  return listOf(rack, MAX_RACKS);
}
