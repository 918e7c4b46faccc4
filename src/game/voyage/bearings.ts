import { placeIn, systemOf } from "../../world/space/system.ts";
import type { Place } from "../../world/space/types.ts";
import type { Voyage } from "./voyage.ts";

/** Where a character is, in names, for a list of characters. */
export interface Bearings {
  /** The wreck that they are aboard, if any. */
  wreck: string | undefined;
  place: string;
  placeType: Place["type"];
  isLanded: boolean;
}

export function bearingsOf({ seed, whereabouts, crawl }: Voyage): Bearings {
  const place = placeIn(systemOf(seed, whereabouts.system), whereabouts.place);
  if (!place) throw new Error(`there is no place ${whereabouts.place}`);
  const { isLanded } = whereabouts;
  return { wreck: crawl?.wreck.name, place: place.name, placeType: place.type, isLanded };
}
