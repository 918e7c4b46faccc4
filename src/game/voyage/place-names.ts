import { isRuin } from "../../world/ruin/ruin.ts";
import type { Place } from "../../world/space/types.ts";
import { placeAt } from "./spot.ts";
import type { Voyage } from "./voyage.ts";

/** Where a character is, in names, for a list of characters. */
export interface PlaceNames {
  /** The wreck that they are aboard, if any. */
  wreck: string | undefined;
  /** The city that they are on foot in, if any. */
  city: string | undefined;
  place: string;
  placeType: Place["type"];
  isLanded: boolean;
}

export function placeNamesOf({ seed, whereabouts, crawl }: Voyage): PlaceNames {
  const place = placeAt(seed, whereabouts);
  const { isLanded } = whereabouts;
  const city = (whereabouts.post.at === "town" && place.city) || undefined;
  const wreck = crawl && !isRuin(crawl.wreck) ? crawl.wreck.name : undefined;
  return { wreck, city, place: place.name, placeType: place.type, isLanded };
}
