import { galaxyOf } from "../../world/space/galaxy.ts";
import { type Locale, localeOf } from "../../world/space/locale.ts";
import { systemOf } from "../../world/space/system.ts";
import type { Galaxy, Place, StarSystem } from "../../world/space/types.ts";
import { placeAt } from "./spot.ts";
import type { Voyage } from "./voyage.ts";
import { beaconsInSystem } from "./wrecks.ts";

/** Where a voyage has got to. */
interface Bearings {
  galaxy: Galaxy;
  system: StarSystem;
  place: Place;
}

/** The same, with what is there, made again from its seed. It is good until a day passes. */
export interface Surroundings extends Bearings {
  locale: Locale;
}

/** Much quicker than `surroundingsOf`, which makes every rock and beacon. */
export function bearingsOf({ seed, whereabouts }: Voyage): Bearings {
  const system = systemOf(seed, whereabouts.system);
  return { galaxy: galaxyOf(seed), system, place: placeAt(seed, whereabouts) };
}

export function surroundingsOf(voyage: Voyage): Surroundings {
  const { galaxy, system, place } = bearingsOf(voyage);
  const beacons = beaconsInSystem(voyage).filter((beacon) => beacon.place === place.id);
  return { galaxy, system, place, locale: localeOf(system, place, voyage.day, beacons) };
}
