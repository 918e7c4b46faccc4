/** Schemas for your ship, and for where it has got to. */
import * as v from "valibot";
import { ORES } from "../../content/ores.ts";
import { BESIDE_THE_SEAT, canStandAboard } from "../../game/aboard/spots.ts";
import type { Ship } from "../../game/voyage/ship.ts";
import type { KnownWreck, Voyage } from "../../game/voyage/voyage.ts";
import type { Post, Whereabouts } from "../../game/voyage/whereabouts.ts";
import { galaxyOf } from "../../world/space/galaxy.ts";
import { placeIn, systemOf } from "../../world/space/system.ts";
import { pilesSchema, remainsSchema } from "./crawl.ts";
import { DAY, objectOf, type Schema, SYSTEM, TALLY, TEXT, wholeBetween } from "./parts.ts";
import type { Unknowns } from "./unknowns.ts";
import { unionBy } from "./variants.ts";
import { CELL } from "./wreck.ts";

type PostAt<At extends Post["at"]> = Extract<Post, { at: At }>;

const MAX_FITTINGS = 10;
const MAX_STORES = 10_000;

const POSTS: { [At in Post["at"]]: Schema<PostAt<At>> } = {
  helm: objectOf<PostAt<"helm">>({ at: v.literal("helm") }),
  dock: objectOf<PostAt<"dock">>({ at: v.literal("dock") }),
  town: objectOf<PostAt<"town">>({ at: v.literal("town"), ...CELL, building: v.nullable(TALLY) }),
  aboard: v.pipe(
    objectOf<PostAt<"aboard">>({ at: v.literal("aboard"), ...CELL }),
    v.transform((post) => (canStandAboard(post) ? post : { ...post, ...BESIDE_THE_SEAT })),
  ),
};

export const WHEREABOUTS: Schema<Whereabouts> = v.pipe(
  objectOf<Whereabouts>({
    system: SYSTEM,
    place: TEXT,
    departed: DAY,
    arrived: DAY,
    isLanded: v.boolean(),
    post: unionBy<Post>("at", POSTS),
  }),
  v.check(({ post, isLanded }) => post.at === "aboard" || isLanded === (post.at !== "helm")),
);

export function shipSchema(unknowns: Unknowns): Schema<Ship> {
  const fittings = wholeBetween(0, MAX_FITTINGS);
  return objectOf<Ship>({
    fuel: wholeBetween(0, MAX_STORES),
    ore: unknowns.keyedBy(ORES, "ore", wholeBetween(0, MAX_STORES)),
    racks: fittings,
    lenses: fittings,
    tanks: fittings,
    piles: pilesSchema(unknowns),
  });
}

export function knownWreckSchema(unknowns: Unknowns): Schema<KnownWreck> {
  return objectOf<KnownWreck>({
    id: TEXT,
    system: SYSTEM,
    lastDay: DAY,
    remains: v.nullable(remainsSchema(unknowns)),
  });
}

/** Whether every system and place that a voyage names is in its universe. */
export function isOnTheMap({ seed, whereabouts, visited }: Voyage): boolean {
  const { length } = galaxyOf(seed).systems;
  if (!visited.includes(whereabouts.system) || visited.some((n) => n > length)) return false;
  const place = placeIn(systemOf(seed, whereabouts.system), whereabouts.place);
  return place !== undefined && (whereabouts.post.at !== "town" || place.city !== null);
}
