import type { Voyage } from "../../../game/voyage/voyage.ts";
import type { Scroll } from "../../widgets/scroll.ts";
import type { Clock } from "./clock.ts";
import type { Listing } from "./listing.ts";

/** The almanac as it lies open, for drawing it and for putting it into words. */
export interface Spread {
  voyage: Voyage;
  listing: Listing;
  clock: Clock;
  /** Which of your almanacs this is, counted from 0, and how many you have. */
  shelf: { index: number; count: number };
  listScroll: Scroll;
  detailScroll: Scroll;
  pick(index: number): void;
}
