import type { Span } from "../../../core/spans.ts";
import type { Location } from "../../../game/logbook/logbook.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";

/** A glyph beside a name on a map, and a sentence for when that place or system is chosen. */
export interface Mark {
  sign: Span;
  text: string;
}

/** One kind of mark. Its glyph is its own, so that colour isn't needed to tell it. */
export interface MarkSource {
  sign: Span;
  /** A word for the legend. */
  meaning: string;
  /** The star map asks with only a system, and the system map with a place too. */
  read(voyage: Voyage): (spot: Location) => string | undefined;
}

/** Whether a place is the spot that is asked about, or lies in the system that is. */
export function isWithin(
  spot: Location,
  { system, place }: { system: number; place: string },
): boolean {
  return spot.system === system && (spot.place ?? place) === place;
}
