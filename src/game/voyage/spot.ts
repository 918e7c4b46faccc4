import type { Seed } from "../../core/seed.ts";
import { placeIn, systemOf } from "../../world/space/system.ts";
import type { Place } from "../../world/space/types.ts";

/** A place, anywhere in the galaxy: the number of its system, and its id there. */
export interface Spot {
  system: number;
  place: string;
}

export function isSameSpot(a: Spot, b: Spot): boolean {
  return a.system === b.system && a.place === b.place;
}

export function placeAt(seed: Seed, spot: Spot): Place {
  const system = systemOf(seed, spot.system);
  const place = placeIn(system, spot.place);
  if (!place) throw new Error(`${system.name} has no place ${spot.place}`);
  return place;
}

/** Just the spot of something that has one. */
export function spotOf({ system, place }: Spot): Spot {
  return { system, place };
}
