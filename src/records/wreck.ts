import type { Seed } from "../core/seed.ts";
import { derelictOf } from "../world/space/beacon-wreck.ts";
import type { Beacon } from "../world/space/types.ts";
import type { ShipRecord } from "./schemas.ts";
import { shipFields } from "./ship.ts";
import { stamp } from "./stamp.ts";

/** The ship behind a beacon of system `n`. */
export function wreck(seed: Seed, n: number, beacon: Beacon): ShipRecord {
  return { n, wreck: beacon.id, ...shipFields(derelictOf(seed, beacon)), ...stamp(seed) };
}
