import { SYSTEM_PLANS } from "../../content/system-plans.ts";
import { Dice } from "../../core/dice.ts";
import { Recent } from "../../core/recent.ts";
import type { Seed } from "../../core/seed.ts";
import { galaxyOf } from "./galaxy.ts";
import { Namer } from "./naming.ts";
import { frostLineAu } from "./physics.ts";
import { evenly } from "./rolls.ts";
import { type Home, rollHome, rollWildWorld } from "./system/home.ts";
import { buildLadder } from "./system/ladder.ts";
import { placesOf, rollBelt } from "./system/places.ts";
import { rollPlanet } from "./system/planets.ts";
import { buildStations, foundTowns } from "./system/settling.ts";
import { rollStar } from "./system/star.ts";
import type { Place, Site, Star, StarSystem } from "./types.ts";

type DiceFor = (stream: string) => Dice;

/** A whole galaxy's, since the journal of a long career goes through them all. */
const recent = new Recent<StarSystem>(128);

/** System `n` of a universe. It is shared between callers, so leave it as it is. */
export function systemOf(seed: Seed, n: number): StarSystem {
  return recent.get(`${seed}/${n}`, () => {
    const site = galaxyOf(seed).systems[n - 1];
    if (!site) throw new RangeError(`universe ${seed} has no system ${n}`);
    return generateSystem(seed, site);
  });
}

export function placeIn(system: StarSystem, id: string): Place | undefined {
  return system.places.find((place) => place.id === id);
}

/** For an id that the system itself gave out, so that a missing one is a bug. */
export function knownPlace(system: StarSystem, id: string): Place {
  const place = placeIn(system, id);
  if (!place) throw new RangeError(`system ${system.n} has no place ${id}`);
  return place;
}

function generateSystem(seed: Seed, site: Site): StarSystem {
  const diceFor = (stream: string) => Dice.at(seed, `system/${site.n}/${stream}`);
  const star = rollStar(diceFor("star"), SYSTEM_PLANS[site.kind].stars);
  const { natural, capital } = formWorlds(site, star, diceFor);
  if (capital) foundTowns(diceFor("towns"), site, natural, capital);
  const stations = site.sellsFuel ? buildStations(diceFor("stations"), site, natural) : [];

  const rungs = natural.filter(({ parent }) => parent === null);
  const places = rungs.flatMap((rung) => [
    rung,
    ...natural.filter(({ parent }) => parent === rung.id),
    ...stations.filter(({ lagrange }) => lagrange?.of === rung.id).sort(byId),
  ]);
  nameAll(places, site, new Namer(diceFor("names"), [site.name]));
  return {
    ...site,
    seed,
    star,
    frostLineAu: frostLineAu(star.luminositySolar),
    places,
    capital: capital?.id ?? null,
    edge: (rungs.at(-1) as Place).id,
  };
}

/** The planets, their moons and the belt; and which of them is fit for a capital. */
function formWorlds(site: Site, star: Star, diceFor: DiceFor) {
  const plan = SYSTEM_PLANS[site.kind];
  const dice = diceFor("orbits");
  const hasCapital = dice.chance(plan.capitalChance);
  const home = hasCapital ? rollHome(diceFor("home"), site, star) : wildWorld(site, star, diceFor);
  const anchorAu =
    home?.distanceAu ?? evenly(dice, plan.anchorAu) * Math.sqrt(star.luminositySolar);

  const natural: Place[] = [];
  let capital: Place | undefined;
  let planets = 0;
  for (const rung of buildLadder(dice, plan, star, anchorAu)) {
    if (rung.role === "belt") {
      natural.push(rollBelt(diceFor("belt"), rung, plan, star));
      continue;
    }
    const id = `p${++planets}`;
    const planet = rollPlanet({
      site,
      star,
      rung,
      home: rung.role === "anchor" ? home : undefined,
      diceFor: (stream) => diceFor(`${id}/${stream}`),
    });
    const family = placesOf(planet, id, star);
    capital ??= family[[planet, ...planet.moons].findIndex(({ isHome }) => isHome)];
    natural.push(...family);
  }
  return { natural, capital: hasCapital ? capital : undefined };
}

function wildWorld(site: Site, star: Star, diceFor: DiceFor): Home | undefined {
  const dice = diceFor("wild");
  return dice.chance(SYSTEM_PLANS[site.kind].wildChance) ? rollWildWorld(dice, star) : undefined;
}

/** Whoever lives in a place names it; the holders name the rest. */
function nameAll(places: readonly Place[], site: Site, namer: Namer): void {
  for (const place of places) {
    place.name = namer.name(place.people ?? site.people, place.type);
    if (place.people && place.world) place.city = namer.name(place.people, "city");
  }
}

function byId(a: Place, b: Place): number {
  return a.id < b.id ? -1 : 1;
}
