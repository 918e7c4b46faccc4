import type { CrawlSite, Deed } from "../errands/deeds.ts";
import type { Plant } from "../errands/plants.ts";
import type { Voyage } from "../voyage/voyage.ts";
import type { ContractEvent } from "./events.ts";

export function hearForContracts(_voyage: Voyage, _deed: Deed): ContractEvent[] {
  return [];
}

export function plantsForContracts(_voyage: Voyage, _site: CrawlSite): Plant[] {
  return [];
}
