import { bearingsOf } from "../game/voyage/bearings.ts";
import type { Voyage } from "../game/voyage/voyage.ts";
import type { Summary } from "./heading.ts";

export function summaryOf(voyage: Voyage): Summary {
  const { captain, day, credits, progress } = voyage;
  return { captain, day, credits, bearings: bearingsOf(voyage), progress };
}
