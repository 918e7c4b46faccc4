/** The two calls by which the game reaches whatever you have been asked to do. */

import type { ContractEvent } from "../contracts/events.ts";
import { hearForContracts, plantsForContracts } from "../contracts/listening.ts";
import type { ThreadEvent } from "../thread/events.ts";
import { hearForThread, plantsForThread } from "../thread/listening.ts";
import type { Voyage } from "../voyage/voyage.ts";
import type { CrawlSite, Deed } from "./deeds.ts";
import type { Plant } from "./plants.ts";

/** News of an errand, for the player. */
export type Tiding =
  { type: "contractNews"; event: ContractEvent } | { type: "threadNews"; event: ThreadEvent };

export function hear(voyage: Voyage, deed: Deed): Tiding[] {
  return [
    ...hearForContracts(voyage, deed).map((event): Tiding => ({ type: "contractNews", event })),
    ...hearForThread(voyage, deed).map((event): Tiding => ({ type: "threadNews", event })),
  ];
}

export function plantsIn(voyage: Voyage, site: CrawlSite): Plant[] {
  return [...plantsForContracts(voyage, site), ...plantsForThread(voyage, site)];
}
