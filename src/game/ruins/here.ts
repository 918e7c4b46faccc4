import { type RuinSite, ruinAt } from "../../world/ruin/sites.ts";
import { remainsOf } from "../crawl/remains.ts";
import type { Crawl } from "../crawl/state.ts";
import { spotOf } from "../voyage/spot.ts";
import { bearingsOf } from "../voyage/surroundings.ts";
import type { Voyage } from "../voyage/voyage.ts";
import { keepRuin } from "./state.ts";

/** The ruin on the world where you have landed. */
export function ruinHere(voyage: Voyage): RuinSite | undefined {
  const { system, place } = bearingsOf(voyage);
  return voyage.whereabouts.isLanded ? ruinAt(system, place) : undefined;
}

/** Keeps the ruin here as a crawl leaves it. */
export function leaveRuin({ ruins, whereabouts }: Voyage, crawl: Crawl): void {
  keepRuin(ruins, { ...spotOf(whereabouts), remains: remainsOf(crawl) });
}
