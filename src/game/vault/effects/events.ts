import type { ItemClass } from "../../../content/vault/rules.ts";
import type { Point } from "../../../core/geometry.ts";
import type { Who } from "../events.ts";
import type { Seen, Shown } from "../view.ts";

/** What magic can make the hero feel, beyond any change that has an event of its own. */
export const FEELINGS = [
  /** Every effect that goes unnoticed tells this and no more, so that none can be told apart. */
  "nothing",
  "better",
  "muchBetter",
  "sick",
  /** Poison, with strength sustained. */
  "queasy",
  "fed",
  "mapped",
  "uncursed",
  /** A shrill hum has woken the level. */
  "hum",
  "laughter",
  "roomLit",
  /** Light, where there was nothing to light. */
  "glow",
  /** Life has been drained from the hero; or there was too little to drain. */
  "drained",
  "tooWeak",
  /** A second dose of haste. */
  "exhausted",
  "nothingToIdentify",
  /** A spell found no wound to mend, or no room for more magic. */
  "whole",
  "brimming",
] as const;
export type Feeling = (typeof FEELINGS)[number];

/** What can be seen to befall a creature. One that `vanished` is invisible now, or elsewhere. */
export const CHANGES = [
  "appeared",
  "vanished",
  "fetched",
  "held",
  "hasted",
  "slowed",
  "cancelled",
  "healed",
  "shielded",
  "unshielded",
  /** It has more magic: for nothing, or paid for in health. */
  "refreshed",
  "paled",
] as const;
export type Change = (typeof CHANGES)[number];

export const ENCHANTMENTS = ["armour", "hit", "damage", "protection"] as const;

/** A hit is followed by `hurt`, `wounded` or `killed`. */
export const BOLT_RESULTS = ["hit", "missed", "resisted"] as const;
export type BoltResult = (typeof BOLT_RESULTS)[number];

export type MagicEvent =
  /** `was` is what it was called before. */
  | { type: "identified"; was: string; item: Shown }
  | { type: "felt"; feeling: Feeling }
  | { type: "enchanted"; item: Shown; gain: (typeof ENCHANTMENTS)[number] }
  /** Where things of those classes lie; or magic things, if there are no classes. */
  | { type: "detected"; classes: ItemClass[]; cells: Point[] }
  /** `cells` is those in sight that were wall and are now floor. */
  | { type: "dug"; cells: Point[]; isYours: boolean }
  | { type: "changed"; who: Seen; change: Change }
  | { type: "polymorphed"; who: Seen; into: Who }
  /**
   * `path` has a cell twice running where it bounces, and is empty for the blind. Unless it
   * `isYours`, it was sent `by` a creature: cast if its element is "magic" and else breathed.
   */
  | { type: "bolt"; element: string; path: Point[]; bounces: number; isYours: boolean; by: Who }
  /** A magic missile's `element` is "magic". */
  | { type: "boltMet"; element: string; who: Who; result: BoltResult }
  | { type: "boltMetHero"; element: string; isHit: boolean };
