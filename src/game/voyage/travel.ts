/** Leaving one place for another: within a system, by the lanes, or on the end of a tow line. */
import type { Route } from "../../world/space/routes.ts";
import { placeIn, systemOf } from "../../world/space/system.ts";
import { tripDays } from "../../world/space/trips.ts";
import { arrive, unrecovered } from "../flight/arrival.ts";
import { forgetOldRacks } from "../trade/armourer/rack.ts";
import { hasMarket } from "../trade/market.ts";
import { payOrOwe } from "../trade/purse.ts";
import { planJump, towOffer } from "./chart.ts";
import { refuse, type VoyageEvent } from "./commands.ts";
import { bearingsOf, surroundingsOf } from "./surroundings.ts";
import type { Voyage } from "./voyage.ts";
import { leaveWrecksBehind } from "./wrecks.ts";

export function travel(voyage: Voyage, id: string): VoyageEvent[] {
  const { system, place: from } = bearingsOf(voyage);
  const place = placeIn(system, id);
  if (!place) return refuse("uncharted");
  if (place.id === from.id) return refuse("alreadyHere");
  const days = tripDays(system, from, place, voyage.day);
  const departed = voyage.day;
  voyage.day += days;
  reach(voyage, system.n, place.id, departed);
  return [{ type: "travelled", place, days }];
}

export function jump(voyage: Voyage, n: number): VoyageEvent[] {
  const { route, refusal } = planJump(voyage, n);
  if (refusal || !route) return refuse(refusal ?? "uncharted");
  const system = systemOf(voyage.seed, n);
  voyage.ship.fuel -= route.systems.length;
  follow(voyage, route, route.days);
  reach(voyage, n, system.edge, voyage.day);
  return [{ type: "jumped", site: system, jumps: route.systems.length, days: route.days }];
}

/** The tug leaves you within sight of a fuel pump. */
export function tow(voyage: Voyage): VoyageEvent[] {
  const offer = towOffer(voyage);
  if (!offer) return refuse("notStranded");
  const { site, route, days, cost } = offer;
  const system = systemOf(voyage.seed, site.n);
  const owed = payOrOwe(voyage, cost);
  follow(voyage, route, days);
  reach(voyage, site.n, system.places.find(hasMarket)?.id ?? system.edge, voyage.day);
  return [{ type: "towed", site, days, paid: cost - owed, owed }];
}

function follow(voyage: Voyage, route: Route, days: number): void {
  voyage.day += days;
  voyage.visited = [...new Set([...voyage.visited, ...route.systems])];
}

/** Puts you at the helm, at a place that you set out for on day `departed`. */
function reach(voyage: Voyage, system: number, place: string, departed: number): void {
  const { day } = voyage;
  voyage.whereabouts = {
    system,
    place,
    departed,
    arrived: day,
    isLanded: false,
    post: { at: "helm" },
  };
  leaveWrecksBehind(voyage, departed);
  forgetOldRacks(voyage);
  voyage.workings = unrecovered(voyage.workings, day);
  voyage.flight = arrive(surroundingsOf(voyage).locale, voyage.workings, day);
}
