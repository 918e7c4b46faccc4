import { isRuin } from "../../world/ruin/ruin.ts";
import { placeIn, systemOf } from "../../world/space/system.ts";
import type { Place } from "../../world/space/types.ts";
import type { Voyage } from "./voyage.ts";

/** Where a character is, in names, for a list of characters. */
export interface Bearings {
  /** The wreck that they are aboard, if any. */
  wreck: string | undefined;
  /** The city that they are on foot in, if any. */
  city: string | undefined;
  place: string;
  placeType: Place["type"];
  isLanded: boolean;
}

export function bearingsOf({ seed, whereabouts, crawl }: Voyage): Bearings {
  const place = placeIn(systemOf(seed, whereabouts.system), whereabouts.place);
  if (!place) throw new Error(`there is no place ${whereabouts.place}`);
  const { isLanded } = whereabouts;
  const city = (whereabouts.post.at === "town" && place.city) || undefined;
  const wreck = crawl && !isRuin(crawl.wreck) ? crawl.wreck.name : undefined;
  return { wreck, city, place: place.name, placeType: place.type, isLanded };
}
