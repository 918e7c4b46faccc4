/** Finding somewhere for a notice to have a parcel or a passenger taken. */

import type { Haven } from "../../content/contracts/template.ts";
import { observancesIn } from "../../world/sky/observances.ts";
import type { Place, Site } from "../../world/space/types.ts";
import { hasMarket } from "../trade/market.ts";
import type { Spot } from "../voyage/spot.ts";
import { sitesAround } from "./distances.ts";
import { type Draft, isFresh, LONGEST_WAIT_DAYS, lateArrivalIn, pickSystem } from "./draft.ts";

interface Landing {
  at: Spot;
  lastDay: number | null;
  festival: string | null;
}

export function findLanding(draft: Draft, haven: Haven): Landing | undefined {
  const { dice, people } = draft;
  const isSettled = ({ kind }: Site) => kind === "seat" || kind === "settled";
  const fits = (site: Site) => {
    if (haven.place === "port") return site.sellsFuel;
    return isSettled(site) && (site.people === people) === (haven.place === "festival");
  };
  const reach = haven.place === "foreign" ? stretched(draft, haven, fits) : haven;
  const system = pickSystem(draft, reach, fits);
  if (!system) return undefined;
  const spotOf = (place: string) => ({ system: system.n, place });
  const always = ({ id }: Place) => ({ at: spotOf(id), lastDay: null, festival: null });
  const festivals = () => {
    const arrival = lateArrivalIn(draft, system);
    return observancesIn(system, arrival, arrival + LONGEST_WAIT_DAYS)
      .filter((kept) => kept.kind === "festival" && kept.people === people)
      .map(({ place, firstDay, name }) => ({
        at: spotOf(place),
        lastDay: firstDay,
        festival: name,
      }));
  };
  const landings: Record<Haven["place"], () => Landing[]> = {
    port: () => system.places.filter(hasMarket).map(always),
    foreign: () => system.places.filter(({ id }) => id === system.capital).map(always),
    festival: festivals,
  };
  return dice.pickIfAny(landings[haven.place]().filter(({ at }) => isFresh(draft, at)));
}

/** As far as the nearest system that fits: some peoples have no neighbour within the usual reach. */
function stretched({ seed, origin }: Draft, haven: Haven, fits: (site: Site) => boolean): Haven {
  const nearest = sitesAround(seed, origin.system).find(({ site }) => fits(site));
  const { min, max } = haven.jumps;
  return { ...haven, jumps: { min, max: Math.max(max, nearest?.jumps ?? 0) } };
}
