/** Stations, as they look from space. */
import { PEOPLES, type People } from "../../content/peoples.ts";
import type { Point } from "../../core/geometry.ts";
import { clamp } from "../../core/numbers.ts";
import type { Place, StarSystem } from "../../world/space/types.ts";
import { lookDice } from "./dice.ts";
import { Model } from "./model.ts";
import { daylightOf } from "./radiance.ts";
import type { Baking } from "./sprite.ts";
import { cantStation } from "./stations/cant.ts";
import type { Design } from "./stations/design.ts";
import { driftStation } from "./stations/drift.ts";
import { highHouseStation } from "./stations/high-house.ts";
import { qaariStation } from "./stations/qaari.ts";
import { rigIn } from "./stations/rig.ts";

const DESIGNS: Record<People, Design> = {
  qaari: qaariStation,
  cant: cantStation,
  "high-house": highHouseStation,
  drift: driftStation,
};
/** Powers of ten of the population, for the smallest build and the largest. */
const CREWS = { fewest: 1.5, most: 4.3 };

/** About 40 pixels across, in the middle of its picture. */
export function bakingStation(system: StarSystem, place: Place, sunward: Point): Baking {
  const people = place.people ?? system.people;
  const design = system.kind === "rubble-field" ? rigIn(PEOPLES[people].colour) : DESIGNS[people];
  const crew = Math.log10(place.population + 1);
  const size = clamp((crew - CREWS.fewest) / (CREWS.most - CREWS.fewest), 0, 1);
  const model = new Model();
  design(model, lookDice(system, place, "station"), size);
  return model.baking(sunward, daylightOf(system.star));
}
