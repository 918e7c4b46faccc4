import type { HullKind } from "../../content/hulls.ts";
import type { People } from "../../content/peoples.ts";
import type { Seed } from "../../core/seed.ts";
import { birthSignOf } from "../../world/sky/birth.ts";
import { galaxyOf } from "../../world/space/galaxy.ts";
import { localeOf } from "../../world/space/locale.ts";
import { placeIn, systemOf } from "../../world/space/system.ts";
import { BESIDE_THE_SEAT } from "../aboard/spots.ts";
import { type Ledger, newLedger } from "../contracts/state.ts";
import type { Lore } from "../crawl/lore.ts";
import type { Remains } from "../crawl/remains.ts";
import type { Crawl } from "../crawl/state.ts";
import { type Delves, newDelves } from "../delves/state.ts";
import { type Fairs, newFairs } from "../fair/state.ts";
import { arrive } from "../flight/arrival.ts";
import type { Flight, Working } from "../flight/state.ts";
import { newProgress, type Progress } from "../guide/progress.ts";
import { type Gear, type Possession, startingGear } from "../items/gear.ts";
import type { Sort } from "../items/sorting.ts";
import { type Logbook, newLogbook } from "../logbook/logbook.ts";
import { writeUp } from "../logbook/write-up.ts";
import { newRuins, type Ruins } from "../ruins/state.ts";
import { type Almanacs, newAlmanacs } from "../sky/state.ts";
import { newThread, type Thread } from "../thread/state.ts";
import type { Acquaintance, Stay } from "../town/state.ts";
import type { Rack } from "../trade/armourer/rack.ts";
import type { Purse } from "../trade/purse.ts";
import { type Hearsay, newHearsay } from "../trade/rumours.ts";
import type { Message } from "../turns/messages.ts";
import { newShip, type Ship } from "./ship.ts";
import type { Whereabouts } from "./whereabouts.ts";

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

/** A wreck that you have boarded, kept for as long as you could come back to it. */
export interface KnownWreck {
  id: string;
  system: number;
  lastDay: number;
  /** Null once you have emptied it and moved on: it is gone. */
  remains: Remains | null;
}

/** One character's whole game: a universe's seed, and what they have changed in it. */
export interface Voyage extends Purse {
  seed: Seed;
  captain: Captain;
  day: number;
  /** During a crawl, `gear` and `lore` are as they were on boarding; the crawl has its own. */
  gear: Gear;
  lore: Lore;
  lockers: Possession[];
  sort: Sort;
  /** How many tip-offs have been followed. */
  tipOffs: number;
  boardings: Boarding[];
  messages: Message[];
  ship: Ship;
  whereabouts: Whereabouts;
  /** Your craft and the rocks round it, at the place where you are. */
  flight: Flight;
  workings: Working[];
  /** The systems that you have been to. */
  visited: number[];
  wrecks: KnownWreck[];
  cities: Acquaintance[];
  /** Begun when you first step out at a city. */
  stay: Stay | null;
  hearsay: Hearsay;
  logbook: Logbook;
  progress: Progress;
  almanacs: Almanacs;
  fairs: Fairs;
  ledger: Ledger;
  ruins: Ruins;
  delves: Delves;
  thread: Thread;
  /** The armourers' racks that you have changed this fortnight. */
  racks: Rack[];
  crawl: Crawl | null;
  /** The beacon of the wreck that you are aboard, unless it was a tip-off that led you there. */
  boardedId: string | null;
}

const STARTING_CREDITS = 100;

/** You start landed on your people's homeworld, beside the pilot's seat. */
export function newVoyage(seed: Seed, captain: Captain): Voyage {
  const home = systemOf(seed, galaxyOf(seed).seats[captain.people]);
  const place = placeIn(home, home.capital ?? home.edge);
  if (!place) throw new Error(`${home.name} has nowhere to start`);
  const post = { at: "aboard", ...BESIDE_THE_SEAT } as const;
  const voyage: Voyage = {
    seed,
    captain: { ...captain },
    day: 0,
    credits: STARTING_CREDITS,
    gear: startingGear(birthSignOf(seed, captain).boons.carryKg),
    lore: {},
    lockers: [],
    sort: { by: "name", isReversed: false },
    tipOffs: 0,
    boardings: [],
    messages: [],
    debt: 0,
    ship: newShip(),
    whereabouts: { system: home.n, place: place.id, departed: 0, arrived: 0, isLanded: true, post },
    flight: arrive(localeOf(home, place, 0, []), [], 0),
    workings: [],
    visited: [home.n],
    wrecks: [],
    cities: [],
    stay: null,
    hearsay: newHearsay(),
    logbook: newLogbook(),
    progress: newProgress(),
    almanacs: newAlmanacs(),
    fairs: newFairs(),
    ledger: newLedger(),
    ruins: newRuins(),
    delves: newDelves(),
    thread: newThread(),
    racks: [],
    crawl: null,
    boardedId: null,
  };
  writeUp(voyage);
  return voyage;
}

/** What is on you now, wherever you are. */
export function currentGear(voyage: Voyage): Gear {
  return (voyage.crawl ?? voyage).gear;
}

export function currentLore(voyage: Voyage): Lore {
  return (voyage.crawl ?? voyage).lore;
}
