import { galaxyOf } from "../../world/space/galaxy.ts";
import { type Locale, localeOf } from "../../world/space/locale.ts";
import { placeIn, systemOf } from "../../world/space/system.ts";
import type { Galaxy, Place, StarSystem } from "../../world/space/types.ts";
import type { Voyage } from "./voyage.ts";
import { beaconsInSystem } from "./wrecks.ts";

/** Where a voyage has got to, made again from its seed. It is good until a day passes. */
export interface Surroundings {
  galaxy: Galaxy;
  system: StarSystem;
  place: Place;
  locale: Locale;
}

export function surroundingsOf(voyage: Voyage): Surroundings {
  const { seed, day, whereabouts } = voyage;
  const system = systemOf(seed, whereabouts.system);
  const place = placeIn(system, whereabouts.place);
  if (!place) throw new Error(`${system.name} has no place ${whereabouts.place}`);
  const beacons = beaconsInSystem(voyage).filter((beacon) => beacon.place === place.id);
  return { galaxy: galaxyOf(seed), system, place, locale: localeOf(system, place, day, beacons) };
}
