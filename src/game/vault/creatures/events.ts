import type { Who } from "../events.ts";
import type { Seen, Shown } from "../view.ts";

/** The traits by which a hit does more than wound. */
export const AFFLICTIONS = ["freezes", "sapsStrength", "drainsLevel", "drainsHealth"] as const;
export type Affliction = (typeof AFFLICTIONS)[number];

export type CreatureEvent =
  /** A gaze that works is followed by `conditionBegan`. `recovered` is from confusion. */
  | { type: "woke" | "unmasked" | "gazed" | "recovered"; who: Seen }
  | { type: "gripped" | "vanished"; who: Who }
  /** It missed, but its hold hurts all the same. `hurt` follows. */
  | { type: "squeezed"; who: Who }
  /** What it does to the hero follows, unless that `isResisted`. */
  | { type: "afflicted"; who: Who; by: Affliction; isResisted: boolean }
  /** `stole` from the hero; `collected` from the floor, in the hero's sight. */
  | { type: "stole" | "collected"; who: Who; item: Shown };
