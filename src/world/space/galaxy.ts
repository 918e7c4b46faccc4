import { Dice } from "../../core/dice.ts";
import type { Point } from "../../core/geometry.ts";
import { Recent } from "../../core/recent.ts";
import type { Seed } from "../../core/seed.ts";
import { castLots } from "./galaxy/kinds.ts";
import { layLanes } from "./galaxy/lanes.ts";
import { scatterStars } from "./galaxy/scatter.ts";
import { claimTerritories } from "./galaxy/territories.ts";
import { Namer } from "./naming.ts";
import type { Galaxy } from "./types.ts";

const recent = new Recent<Galaxy>(8);

/** The galaxy of a universe. It is shared between callers, so leave it as it is. */
export function galaxyOf(seed: Seed): Galaxy {
  return recent.get(seed, () => generateGalaxy(seed));
}

function generateGalaxy(seed: Seed): Galaxy {
  const diceFor = (stream: string) => Dice.at(seed, `galaxy/${stream}`);
  const stars = scatterStars(diceFor("stars"));
  const { lanes, web } = layLanes(stars, diceFor("lanes"));
  const territories = claimTerritories(web, diceFor("territories"));
  const namer = new Namer(diceFor("names"));
  const systems = castLots(web, territories, diceFor("kinds")).map((lot, index) => {
    const { x, y } = stars[index] as Point;
    return { ...lot, name: namer.name(lot.people, "star"), x, y };
  });
  return { seed, systems, lanes, seats: territories.seats };
}
