import { Dice } from "../../core/dice.ts";
import type { Point } from "../../core/geometry.ts";
import { Gradual, type Steps } from "../../core/gradual.ts";
import type { Seed } from "../../core/seed.ts";
import { castLots } from "./galaxy/kinds.ts";
import { layLanes } from "./galaxy/lanes.ts";
import { scatterStars } from "./galaxy/scatter.ts";
import { claimTerritories } from "./galaxy/territories.ts";
import { Namer } from "./naming.ts";
import type { Galaxy, Site } from "./types.ts";

const recent = new Gradual<Galaxy>(8);

/** The galaxy of a universe. It is shared between callers, so leave it as it is. */
export function galaxyOf(seed: Seed): Galaxy {
  return recent.get(seed, () => makingGalaxy(seed));
}

export function prepareGalaxy(seed: Seed): Steps<Galaxy> {
  return recent.prepare(seed, () => makingGalaxy(seed));
}

function* makingGalaxy(seed: Seed): Steps<Galaxy> {
  const diceFor = (stream: string) => Dice.at(seed, `galaxy/${stream}`);
  const stars = scatterStars(diceFor("stars"));
  yield;
  const { lanes, web } = layLanes(stars, diceFor("lanes"));
  yield;
  const territories = claimTerritories(web, diceFor("territories"));
  yield;
  const namer = new Namer(diceFor("names"));
  const systems: Site[] = [];
  for (const [index, lot] of castLots(web, territories, diceFor("kinds")).entries()) {
    yield;
    const { x, y } = stars[index] as Point;
    systems.push({ ...lot, name: namer.name(lot.people, "star"), x, y });
  }
  return { seed, systems, lanes, seats: territories.seats };
}
