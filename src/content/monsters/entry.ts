import type { Colour } from "../../core/colour.ts";
import type { Range } from "../../core/dice.ts";
import type { Damage, Reaction } from "../damage.ts";

/** How a monster spends its turn once it is hunting. Each is a function in `game/crawl/minds`. */
export type Mind =
  "hunter" | "gunner" | "bomber" | "charger" | "crier" | "mender" | "breeder" | "thief";

export type Trait =
  /** Opens doors. */
  | "handy"
  /** Too heavy to knock back. */
  | "heavy"
  /** Drifts through bulkheads and furniture. */
  | "phases"
  /** Its bite wears every piece of your armour, not only those that soften it. */
  | "corrodes"
  /** Holds on to what it bites, and heals by what it draws. */
  | "latches"
  /** Gets up again, unless it fell burning or to a hymn. */
  | "rises"
  /** Shocks whoever strikes it from next to it. */
  | "live"
  /** Turns shots aside, except while it is stunned. */
  | "shielded"
  /** Dims your lamp while it is near. */
  | "dims"
  /** Passes for salvage until it is touched or hurt. */
  | "lurks"
  /** Backs away from you when it can't shoot. */
  | "wary";

export interface Attack {
  /** "The rust-mite bites you." */
  verb: string;
  damageType: Damage;
  damage: Range;
  /** How often a blow lands. */
  accuracy: number;
  /** A monster with this shoots, by the same rules as you. */
  gun?: { spread: number; range: number; magazine: number };
}

export interface MonsterEntry {
  name: string;
  glyph: string;
  colour: Colour;
  /** What it does, and so how to deal with it. */
  about: string;
  /** Only flesh bleeds, and only machines can be mended. */
  body: "flesh" | "machine" | "revenant";
  health: number;
  /** Comes off every blow but a piercing one. */
  plating: number;
  /** Steps to your one: none, one every other turn, one, or two. */
  pace: "still" | "slow" | "steady" | "fast";
  mind: Mind;
  traits: readonly Trait[];
  attack?: Attack;
  /** Any damage not listed is taken normally. */
  reactions: Readonly<Partial<Record<Damage, Reaction>>>;

  /** The least dangerous wreck that it is found on. */
  minDanger: number;
  /** What one costs from a wreck's budget of monsters. A rust-mite is 1. */
  threat: number;
  /** How many are found together. */
  group: Range;
}

/** What most monsters have in common. */
export const ORDINARY = {
  plating: 0,
  pace: "steady",
  mind: "hunter",
  traits: [],
  group: { min: 1, max: 1 },
} as const;

export function attack(verb: string, damageType: Damage, min: number, max: number): Attack {
  return { verb, damageType, damage: { min, max }, accuracy: 0.8 };
}
