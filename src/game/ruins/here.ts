import { type RuinSite, ruinAt } from "../../world/ruin/sites.ts";
import { placeIn, systemOf } from "../../world/space/system.ts";
import { remainsOf } from "../crawl/remains.ts";
import type { Crawl } from "../crawl/state.ts";
import type { Voyage } from "../voyage/voyage.ts";
import { keepRuin } from "./state.ts";

/** The ruin on the world where you have landed. */
export function ruinHere({ seed, whereabouts }: Voyage): RuinSite | undefined {
  const system = systemOf(seed, whereabouts.system);
  const place = placeIn(system, whereabouts.place);
  return place && whereabouts.isLanded ? ruinAt(system, place) : undefined;
}

/** Keeps the ruin here as a crawl leaves it. */
export function leaveRuin({ ruins, whereabouts }: Voyage, crawl: Crawl): void {
  const { system, place } = whereabouts;
  keepRuin(ruins, { system, place, remains: remainsOf(crawl) });
}
