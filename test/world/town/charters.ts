import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { GROUNDS } from "../../../src/content/terrains.ts";
import { finished } from "../../../src/core/gradual.ts";
import { namesOf } from "../../../src/core/tables.ts";
import { planningTown } from "../../../src/world/town/plan/plan.ts";

const TERRAINS = namesOf(GROUNDS);
const POPULATIONS = [1500, 9000, 100_000, 4_000_000, 2_000_000_000];

/** Every 120 in a row cover each terrain, people and size together. */
export function charterOf(n, changes = {}) {
  return {
    seed: "11",
    system: n,
    place: "b",
    name: "Testing",
    terrain: TERRAINS[n % 6],
    people: ALL_PEOPLES[Math.floor(n / 6) % 4],
    population: POPULATIONS[n % 5],
    ...changes,
  };
}

export function planTown(charter) {
  return finished(planningTown(charter));
}
