import { GROUNDS } from "../../content/terrains.ts";
import { finished, Gradual, type Steps } from "../../core/gradual.ts";
import { isNameIn } from "../../core/tables.ts";
import type { Place, StarSystem } from "../space/types.ts";
import { planningTown } from "./plan/plan.ts";
import type { Town } from "./types.ts";

const recent = new Gradual<Town>(4);

/** The city at a place, which must have one. It is shared, so never change it. */
export function townOf(system: StarSystem, place: Place): Town {
  return finished(prepareTown(system, place));
}

export function prepareTown(system: StarSystem, place: Place): Steps<Town> {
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
  return recent.prepare(JSON.stringify(charter), () => planningTown(charter));
}
