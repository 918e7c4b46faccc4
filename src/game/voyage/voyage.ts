import type { HullKind } from "../../content/hulls.ts";
import type { People } from "../../content/peoples.ts";
import type { Seed } from "../../core/seed.ts";
import type { Lore } from "../crawl/lore.ts";
import type { Crawl } from "../crawl/state.ts";
import { type Gear, type Possession, startingGear } from "../items/gear.ts";
import type { Sort } from "../items/sorting.ts";
import type { Message } from "../turns/messages.ts";

export interface Captain {
  name: string;
  people: People;
  ship: string;
}

/** `stripped` is leaving with nothing that you found still lying aboard. */
export const ENDINGS = ["left", "stripped", "abandoned", "died"] as const;
export type Ending = (typeof ENDINGS)[number];

/** A wreck that you boarded, and how you left it. */
export interface Boarding {
  name: string;
  people: People;
  hull: HullKind;
  danger: number;
  day: number;
  ending: Ending;
  /** What finished you, as a phrase: "a bilge-hound". */
  killer?: string;
  kills: number;
  /** The share of the deck that you saw, from 0 to 1. */
  explored: number;
}

/** One character's whole game: a universe's seed, and what they have changed in it. */
export interface Voyage {
  seed: Seed;
  captain: Captain;
  day: number;
  credits: number;
  /** During a crawl, `gear` and `lore` are as they were on boarding; the crawl has its own. */
  gear: Gear;
  lore: Lore;
  lockers: Possession[];
  sort: Sort;
  /** How many tip-offs have been followed. */
  tipOffs: number;
  boardings: Boarding[];
  messages: Message[];
  crawl: Crawl | null;
}

const STARTING_CREDITS = 100;

export function newVoyage(seed: Seed, captain: Captain): Voyage {
  return {
    seed,
    captain,
    day: 0,
    credits: STARTING_CREDITS,
    gear: startingGear(),
    lore: {},
    lockers: [],
    sort: { by: "name", isReversed: false },
    tipOffs: 0,
    boardings: [],
    messages: [],
    crawl: null,
  };
}

/** What is on you now, wherever you are. */
export function currentGear(voyage: Voyage): Gear {
  return (voyage.crawl ?? voyage).gear;
}

export function currentLore(voyage: Voyage): Lore {
  return (voyage.crawl ?? voyage).lore;
}
