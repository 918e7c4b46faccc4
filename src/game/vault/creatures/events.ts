import type { UseName } from "../../../content/vault/rules.ts";
import type { Point } from "../../../core/geometry.ts";
import type { Blow, Who } from "../events.ts";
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
  | { type: "stole" | "collected"; who: Who; item: Shown }
  /** One who kept the peace has seen the hero attack another. */
  | { type: "angered"; who: Seen }
  /** Its effects follow, and then `identified` if they gave the item away. */
  | { type: "creatureUsed"; who: Seen; use: UseName; item: Shown }
  /** It wears armour, and wields anything else. */
  | { type: "creatureEquipped"; who: Seen; item: Shown }
  /** `spell` is its name. Its effects follow. */
  | { type: "creatureCast"; who: Seen; spell: string }
  /** At the hero. `path` is the cells of its flight that were in sight. `hurt` follows any damage. */
  | { type: "shot"; who: Who; item: Shown; path: Point[]; isFired: boolean; blow: Blow };
