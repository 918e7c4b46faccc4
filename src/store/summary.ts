import { placeNamesOf } from "../game/voyage/place-names.ts";
import type { Voyage } from "../game/voyage/voyage.ts";
import type { Summary } from "./heading.ts";

export function summaryOf(voyage: Voyage): Summary {
  const { captain, day, credits, progress } = voyage;
  return { captain, day, credits, bearings: placeNamesOf(voyage), progress };
}
