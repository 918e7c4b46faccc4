/** What you know of the lanes, and where they can take you. */
import { galaxyOf } from "../../world/space/galaxy.ts";
import { neighboursOf, type Route, routeBetween, sellsFuel } from "../../world/space/routes.ts";
import type { Site } from "../../world/space/types.ts";
import type { Voyage } from "./voyage.ts";

export interface JumpPlan {
  /** There is none to a system that isn't charted. */
  route: Route | undefined;
  refusal?: "alreadyHere" | "uncharted" | "notEnoughFuel";
  /** You would arrive with an empty tank, where nobody sells fuel. */
  wouldStrand: boolean;
}

export interface TowOffer {
  site: Site;
  route: Route;
  days: number;
  cost: number;
}

/** A tug takes days to answer, and then goes at half your speed. */
const TOW = { waitDays: 4, slowness: 2, callOut: 150, perJump: 120 };

/** Every visited system, with its neighbours. */
export function chartedSystems({ seed, visited }: Voyage): Set<number> {
  const galaxy = galaxyOf(seed);
  return new Set(visited.flatMap((n) => [n, ...neighboursOf(galaxy, n)]));
}

export function planJump(voyage: Voyage, n: number): JumpPlan {
  const { seed, whereabouts, ship } = voyage;
  const galaxy = galaxyOf(seed);
  const charted = chartedSystems(voyage);
  const route = charted.has(n)
    ? routeBetween(galaxy, whereabouts.system, n, (through) => charted.has(through))
    : undefined;
  if (n === whereabouts.system) return { route, refusal: "alreadyHere", wouldStrand: false };
  if (!route) return { route, refusal: "uncharted", wouldStrand: false };
  const fuelLeft = ship.fuel - route.systems.length;
  if (fuelLeft < 0) return { route, refusal: "notEnoughFuel", wouldStrand: false };
  return { route, wouldStrand: fuelLeft === 0 && !sellsFuel(galaxy, n) };
}

/** The tank is empty, and nobody in this system sells fuel. */
export function isStranded({ seed, whereabouts, ship }: Voyage): boolean {
  return ship.fuel === 0 && !sellsFuel(galaxyOf(seed), whereabouts.system);
}

/** A tow to the nearest system that sells fuel, if you are stranded. */
export function towOffer(voyage: Voyage): TowOffer | undefined {
  if (!isStranded(voyage)) return undefined;
  const { seed, whereabouts } = voyage;
  const galaxy = galaxyOf(seed);
  const offers = galaxy.systems.flatMap((site) => {
    const route = site.sellsFuel ? routeBetween(galaxy, whereabouts.system, site.n) : undefined;
    if (!route) return [];
    const days = TOW.waitDays + TOW.slowness * route.days;
    return { site, route, days, cost: TOW.callOut + TOW.perJump * route.systems.length };
  });
  return offers.sort((a, b) => a.cost - b.cost || a.days - b.days)[0];
}
