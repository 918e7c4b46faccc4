/** Distances and fuel. Planning asks the same questions over and over, so the answers are kept. */
import { Recent } from "../../core/recent.ts";
import type { Seed } from "../../core/seed.ts";
import { galaxyOf } from "../../world/space/galaxy.ts";
import { jumpsFrom } from "../../world/space/jumps.ts";
import { type Route, routeBetween } from "../../world/space/routes.ts";
import { systemOf } from "../../world/space/system.ts";
import { tripDays } from "../../world/space/trips.ts";
import type { Site } from "../../world/space/types.ts";
import { marketAt } from "../trade/market.ts";
import { placeAt, type Spot } from "../voyage/spot.ts";

const routes = new Recent<Route>(512);
const trips = new Recent<number>(2048);
const fuelPrices = new Recent<number>(256);
const surroundings = new Recent<{ site: Site; jumps: number }[]>(64);

/** Between two places of one system, leaving on `day`. */
export function daysBetween(seed: Seed, from: Spot, to: Spot, day: number): number {
  return trips.get(`${seed}/${from.system}/${from.place}/${to.place}/${day}`, () =>
    tripDays(systemOf(seed, from.system), placeAt(seed, from), placeAt(seed, to), day),
  );
}

/** For a jump's worth, or 0 where none is sold. */
export function fuelPriceAt(seed: Seed, spot: Spot): number {
  const price = () => marketAt(systemOf(seed, spot.system), placeAt(seed, spot))?.fuel ?? 0;
  return fuelPrices.get(`${seed}/${spot.system}/${spot.place}`, price);
}

/** The lanes join every system, so there always is one. */
export function routeOf(seed: Seed, from: number, to: number): Route {
  return routes.get(`${seed}/${from}/${to}`, () => routeBetween(galaxyOf(seed), from, to) as Route);
}

/** Every system, nearest first. */
export function sitesAround(seed: Seed, n: number): { site: Site; jumps: number }[] {
  return surroundings.get(`${seed}/${n}`, () => {
    const galaxy = galaxyOf(seed);
    return Array.from(jumpsFrom(galaxy, n), ([other, jumps]) => {
      return { site: galaxy.systems[other - 1] as Site, jumps };
    });
  });
}

/** The systems to jump to for the nearest pump: none, if there is one in system `n`. */
export function wayToFuel(seed: Seed, n: number): number[] {
  const pump = sitesAround(seed, n).find(({ site }) => site.sellsFuel);
  return routeOf(seed, n, pump?.site.n ?? n).systems;
}
