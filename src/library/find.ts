/** Finds what a caller names in a universe, or says what there is instead. */
import type { Seed } from "../core/seed.ts";
import { listed } from "../core/words.ts";
import { beaconById, originOf } from "../world/space/beacons.ts";
import { galaxyOf } from "../world/space/galaxy.ts";
import { placeIn, systemOf } from "../world/space/system.ts";
import type { Beacon, Place, StarSystem } from "../world/space/types.ts";
import { shown } from "./read.ts";

export function findSystem(seed: Seed, n: number): StarSystem {
  const last = galaxyOf(seed).systems.length;
  if (n <= last) return systemOf(seed, n);
  throw new RangeError(`seed ${seed} has no system ${n}; its systems run from 1 to ${last}`);
}

/** The place with that id, or else the capital. It must have a city. */
export function findCity(system: StarSystem, id: string | undefined): Place {
  const place = placeIn(system, id ?? system.capital ?? "");
  if (place?.city) return place;
  const lack = `system ${system.n} of seed ${system.seed} has no city`;
  const cities = system.places.flatMap(({ id, city }) => (city ? [`${id} (${city})`] : []));
  if (cities.length === 0) throw new RangeError(`${lack}; choose a system that has a capital`);
  throw new RangeError(`${lack} at place ${shown(id)}; give ${listed(cities, "or")}`);
}

/** A wreck's beacon, and the number of its system. */
export function findWreck(seed: Seed, id: string): { n: number; beacon: Beacon } {
  const origin = originOf(id);
  const beacon = beaconById(seed, id);
  if (origin && beacon) return { n: origin.n, beacon };
  throw new RangeError(
    `seed ${seed} has no wreck ${shown(id)}; give an id that system() lists for the same seed`,
  );
}
