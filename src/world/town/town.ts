import { GROUNDS } from "../../content/terrains.ts";
import { Recent } from "../../core/recent.ts";
import { isNameIn } from "../../core/tables.ts";
import type { Place, StarSystem } from "../space/types.ts";
import { planTown } from "./plan/plan.ts";
import type { Town } from "./types.ts";

const recent = new Recent<Town>(4);

/** The city at a place, which must have one. It is shared, so never change it. */
export function townOf(system: StarSystem, place: Place): Town {
  const { city, people, population, id } = place;
  const terrain = place.world?.terrain ?? "";
  if (city === null || people === null || !isNameIn(GROUNDS, terrain)) {
    throw new RangeError(`${place.name} has no city`);
  }
  const charter = {
    seed: system.seed,
    system: system.n,
    place: id,
    name: city,
    people,
    population,
    terrain,
  };
  return recent.get(JSON.stringify(charter), () => planTown(charter));
}
