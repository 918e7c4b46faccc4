/** What the hero sees or feels, in order. Names and looks are as the hero knew them at the time. */
import type { Condition } from "../../content/vault/conditions.ts";
import type { Roll } from "../../content/vault/rolls.ts";
import type { UseName } from "../../content/vault/rules.ts";
import type { Direction, Point } from "../../core/geometry.ts";
import type { CreatureEvent } from "./creatures/events.ts";
import type { MagicEvent } from "./effects/events.ts";
import type { Noise, Slot } from "./state.ts";
import type { TrapEvent } from "./traps/events.ts";
import type { Hunger, Seen, Shown } from "./view.ts";

/** Null for a creature that can't be seen: "it", or "something". */
export type Who = Seen | null;

export const TERM_SOURCES = [
  "level",
  "skill",
  "strength",
  "weapon",
  "launcher",
  "rings",
  "helpless",
  "armour",
] as const;

export interface Term {
  source: (typeof TERM_SOURCES)[number];
  amount: number;
}

/** `total` is `rolled` plus the terms, none of which is 0. Damage stops at 0. */
export interface Sum {
  dice: Roll;
  /** If `isUnsure`, this takes in whatever unidentified equipment adds. */
  rolled: number;
  isUnsure: boolean;
  terms: Term[];
  total: number;
}

/**
 * It hits if `aim.total` reaches `needs`, and only then has `damage`. Under `combat evasion` the aim
 * is a bare d100, and accuracy and evasion are both in `needs`.
 */
export interface Blow {
  aim: Sum;
  needs: number;
  damage: Sum | null;
}

export const REFUSALS = [
  "wall",
  "corner",
  "notEightWays",
  "held",
  "levitating",
  "noStairs",
  "noPrize",
  "nothingHere",
  "packFull",
  "noRoom",
  "noSuchItem",
  "wrongClass",
  "cursed",
  "equipped",
  "notEquipped",
  "armourOn",
  "handsFull",
  "alreadyKnown",
  "unanswered",
  "noQuestion",
  "lava",
  "noDoor",
  "doorBlocked",
  "noSuchSpell",
  "noMagic",
  "noLauncher",
  "tooHeavy",
  "notALetter",
  "foeLives",
] as const;
export type Refusal = (typeof REFUSALS)[number];

export const ARRIVALS = ["down", "up", "fell", "portal"] as const;

type HeroEvent =
  /** It comes alone, and changes nothing. */
  | { type: "refused"; reason: Refusal }
  | { type: "moved" | "teleported"; from: Point; to: Point }
  /** `stumbled` is a confused step that went nowhere; `struggled`, one that a snare stopped. */
  | { type: "rested" | "searched" | "stumbled" | "struggled" }
  /** `name` is the trap's, or the terrain's. */
  | { type: "found"; what: "doorway" | "passage" | "trap"; name: string; at: Point }
  /**
   * Events before it are of the level left. `isNew` if none so deep in its branch has been reached
   * before. `branch` is the branch's name, if that has changed.
   */
  | {
      type: "arrived";
      how: (typeof ARRIVALS)[number];
      depth: number;
      isNew: boolean;
      branch?: string;
    }
  /** By the hero if `isYours`, and otherwise in the hero's sight. */
  | { type: "doorOpened" | "doorClosed"; at: Point; isYours: boolean }
  /** Not told again while sounds keep coming from that direction. It stops no repeat. */
  | { type: "heard"; noise: Noise; direction: Direction }
  /** A move has ended in lava. `hurt` follows. */
  | { type: "scorched" }
  /** `spell` is its name. Its effects follow. */
  | { type: "cast"; spell: string; cost: number }
  /** Not told of a spell's cost, or of what time brings back. */
  | { type: "magicChanged"; by: number; to: number }
  /** A new level has brought it within reach. */
  | { type: "spellLearnt"; spell: string; letter: string }
  /** In place of `hurt`, while the hero is shielded. */
  | { type: "absorbed"; damage: number }
  | { type: "hurt"; damage: number; left: number }
  /** Not told of the slow mending that time brings. */
  | { type: "healed"; amount: number }
  | { type: "fullHealthChanged" | "strengthChanged"; by: number; to: number }
  | { type: "levelChanged"; by: number; to: number; health: number; strength: number }
  | { type: "conditionBegan" | "conditionEnded"; condition: Condition }
  | { type: "hungerChanged"; from: Hunger; to: Hunger }
  | { type: "died"; killer: string }
  | { type: "won" | "gaveUp" };

type CombatEvent =
  /** The hero's blow, by hand or with a `missile`. A hit is followed by `wounded` or `killed`. */
  | { type: "struck"; who: Who; at: Point; blow: Blow; missile: Shown | null }
  /** One of a creature's attacks. Any damage is followed by `hurt`. */
  | { type: "attacked"; who: Who; blow: Blow }
  | { type: "wounded"; who: Who; damage: number }
  | { type: "killed"; who: Who; damage: number; xp: number }
  /** In place of `wounded`, while it is shielded. */
  | { type: "unharmed"; who: Who }
  /** The hero's touch has confused it. */
  | { type: "dazed"; who: Who }
  /** `path` is the cells of its flight that were in sight. */
  | { type: "threw"; item: Shown; path: Point[]; isFired: boolean };

type ItemEvent =
  /** `item` is what was picked up. Gold has no letter. */
  | { type: "pickedUp"; item: Shown; count: number; letter: string | null }
  | { type: "passedOver"; item: Shown; isPackFull: boolean }
  /** `crumbled` on being picked up; `lost` for want of anywhere to land; `burnt` in lava. */
  | { type: "dropped" | "crumbled" | "lost" | "burnt"; item: Shown }
  | { type: "reassigned"; item: Shown; letter: string }
  | { type: "landed"; item: Shown; at: Point }
  | { type: "equipped" | "removed"; item: Shown; letter: string; slot: Slot }
  /** It has just been equipped, and won't come off. */
  | { type: "curseFelt"; item: Shown }
  | { type: "rusted" | "rustResisted"; item: Shown }
  /** Its effects follow. */
  | { type: "used"; use: UseName; item: Shown }
  /** A stick had no charge left. */
  | { type: "fizzled" };

export type VaultEvent =
  HeroEvent | CombatEvent | ItemEvent | CreatureEvent | TrapEvent | MagicEvent;
