/** Which worlds have a mine, and which mine each one is. */
import { Dice } from "../../core/dice.ts";
import { galaxyOf } from "../space/galaxy.ts";
import { neighboursOf } from "../space/routes.ts";
import { systemOf } from "../space/system.ts";
import type { Place, StarSystem } from "../space/types.ts";
import { mineOf } from "./mine.ts";
import { randomMineName } from "./names.ts";
import type { Mine } from "./types.ts";

/** A mine as charts and contracts know it. `orrery mine --name` prints the very same one. */
export interface MineSite extends Mine {
  system: number;
  place: string;
}

const MINE_CHANCE = 0.22;

export function mineAt(system: StarSystem, place: Place): MineSite | undefined {
  const site = canBeMined(place) ? mineIn(system) : undefined;
  return site?.place === place.id ? site : undefined;
}

/** A system has one at most, on a barren or forge world where no one lives. */
export function mineIn(system: StarSystem): MineSite | undefined {
  const worlds = system.places.filter(canBeMined);
  const dice = Dice.at(system.seed, `system/${system.n}/mine`);
  if (worlds.length === 0 || !(dice.chance(MINE_CHANCE) || servesSeat(system))) return undefined;
  const place = dice.pick(worlds).id;
  return { ...mineOf(randomMineName(dice)), system: system.n, place };
}

function canBeMined({ world, people }: Place): boolean {
  return !people && (world?.terrain === "barren" || world?.terrain === "forge");
}

/** Every seat has a mine. If it has no world fit for one, its neighbours have. */
function servesSeat({ seed, n, kind }: StarSystem): boolean {
  if (kind === "seat") return true;
  const galaxy = galaxyOf(seed);
  const seats = Object.values(galaxy.seats);
  return neighboursOf(galaxy, n).some(
    (next) => seats.includes(next) && !systemOf(seed, next).places.some(canBeMined),
  );
}
