/** The schema for a character's whole game. */

import * as v from "valibot";
import { newDelves } from "../../game/delves/state.ts";
import { mendGear } from "../../game/items/loss.ts";
import { SORT_KEYS, type Sort } from "../../game/items/sorting.ts";
import { type Boarding, type Captain, ENDINGS, type Voyage } from "../../game/voyage/voyage.ts";
import { areContractsOnTheMap, ledgerSchema } from "./contracts.ts";
import { crawlSchema } from "./crawl.ts";
import { areFramesOnTheMap, delvesSchema, mendLink } from "./delves.ts";
import { FAIRS } from "./fair.ts";
import { flightSchema, WORKINGS } from "./flight.ts";
import { holdingSchemas, peopleSchema } from "./items.ts";
import { logbookSchema } from "./logbook.ts";
import { loreSchema } from "./lore.ts";
import { MESSAGES } from "./messages.ts";
import { between, DAY, listOf, objectOf, type Schema, SYSTEM, TALLY, TEXT } from "./parts.ts";
import { PROGRESS } from "./progress.ts";
import { racksSchema } from "./racks.ts";
import { ruinsSchema } from "./ruins.ts";
import { hearsaySchema } from "./rumours.ts";
import { SEED } from "./seed.ts";
import { ALMANACS } from "./sky.ts";
import { THREAD } from "./thread.ts";
import { CITIES, staySchema } from "./town.ts";
import { isOnTheMap, knownWreckSchema, shipSchema, WHEREABOUTS } from "./travels.ts";
import type { Unknowns } from "./unknowns.ts";
import { wreckIdentity } from "./wreck.ts";

const MAX_BOARDINGS = 50_000;
const MAX_VISITS = 1000;

const SORT = objectOf<Sort>({
  by: v.fallback(v.picklist(SORT_KEYS), "name"),
  isReversed: v.boolean(),
});

export function voyageSchema(unknowns: Unknowns): Schema<Voyage> {
  const { gear, lockers } = holdingSchemas(unknowns);
  return v.pipe(
    objectOf<Voyage>({
      seed: SEED,
      captain: objectOf<Captain>({ name: TEXT, people: peopleSchema(unknowns), ship: TEXT }),
      day: DAY,
      credits: TALLY,
      gear,
      lore: loreSchema(unknowns),
      lockers,
      sort: SORT,
      tipOffs: TALLY,
      boardings: listOf(boardingSchema(unknowns), MAX_BOARDINGS),
      messages: MESSAGES,
      debt: TALLY,
      ship: shipSchema(unknowns),
      whereabouts: WHEREABOUTS,
      flight: flightSchema(unknowns),
      workings: WORKINGS,
      visited: listOf(SYSTEM, MAX_VISITS),
      wrecks: listOf(knownWreckSchema(unknowns), MAX_VISITS),
      hearsay: hearsaySchema(unknowns),
      logbook: logbookSchema(unknowns),
      progress: PROGRESS,
      almanacs: ALMANACS,
      fairs: FAIRS,
      ledger: ledgerSchema(unknowns),
      ruins: ruinsSchema(unknowns),
      delves: v.optional(delvesSchema(), newDelves),
      thread: THREAD,
      racks: racksSchema(unknowns),
      cities: CITIES,
      stay: v.nullable(staySchema(unknowns)),
      crawl: v.nullable(crawlSchema(unknowns)),
      boardedId: v.nullable(TEXT),
    }),
    v.check(isOnTheMap, "position is outside its universe"),
    v.check(areContractsOnTheMap, "a contract names a place outside its universe"),
    v.check(areFramesOnTheMap, "a hired frame is in no mine or vault of its universe"),
    v.transform(mended),
  );
}

function boardingSchema(unknowns: Unknowns): Schema<Boarding> {
  return objectOf<Boarding>({
    ...wreckIdentity(unknowns),
    day: DAY,
    ending: v.picklist(ENDINGS),
    killer: v.optional(TEXT),
    kills: TALLY,
    explored: between(0, 1),
  });
}

function mended(voyage: Voyage): Voyage {
  mendLink(voyage);
  // The lockers are out of reach during a crawl.
  mendGear(voyage.gear, voyage.crawl ? [] : voyage.lockers);
  if (voyage.crawl) mendGear(voyage.crawl.gear, []);
  return voyage;
}
