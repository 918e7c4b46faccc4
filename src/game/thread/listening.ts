import type { CrawlSite, Deed } from "../errands/deeds.ts";
import type { Plant } from "../errands/plants.ts";
import type { Voyage } from "../voyage/voyage.ts";
import type { ThreadEvent } from "./events.ts";

export function hearForThread(_voyage: Voyage, _deed: Deed): ThreadEvent[] {
  return [];
}

export function plantsForThread(_voyage: Voyage, _site: CrawlSite): Plant[] {
  return [];
}
