/** A game in a vault, as plain data. */
import type { EffectName } from "../../content/vault/calls.ts";
import type { Condition } from "../../content/vault/conditions.ts";
import type { ItemClass } from "../../content/vault/rules.ts";
import type { DiceState } from "../../core/dice.ts";
import type { Direction, Point } from "../../core/geometry.ts";
import type { Seed } from "../../core/seed.ts";
import { itemKind } from "../../world/pack/kinds.ts";
import type { PackText } from "../../world/pack/text.ts";
import type { Call, Guise, Pack, Place } from "../../world/pack/types.ts";
import type { Item, Level, Lying } from "../../world/vault/types.ts";

export interface VaultSetup {
  /** Whole, so that a game and its recording keep the pack that they began with. */
  pack: PackText;
  seed: Seed;
  /** The hero's. */
  name: string;
}

export const HANDS = ["left", "right"] as const;
export const SLOTS = ["weapon", "armour", ...HANDS] as const;
export type Slot = (typeof SLOTS)[number];

export interface Carried extends Item {
  letter: string;
  /** Where it is equipped. */
  slot: Slot | null;
}

export interface Hero extends Point {
  level: number;
  xp: number;
  health: number;
  fullHealth: number;
  magic: number;
  fullMagic: number;
  /** Without rings; and the most that it has been. */
  strength: number;
  fullStrength: number;
  /** As rolled from the hero's entry, without equipment or what levels add. */
  accuracy: number;
  evasion: number;
  armour: number;
  speed: number;
  gold: number;
  /** Turns' worth. It goes on falling below 0. */
  food: number;
  /** Turns since the last blow or healing. */
  quiet: number;
  /** How much of each is left. */
  conditions: Partial<Record<Condition, number>>;
  /** The id of the creature that has hold of you. */
  heldBy: number | null;
  /** The energy used so far in this turn. */
  effort: number;
  /** In order of letter. */
  inventory: Carried[];
}

/** What the hero knows of one kind of item. */
export interface Lore {
  guise: Guise;
  isKnown: boolean;
  /** It has been used, to no plain effect. */
  isTried: boolean;
  /** What the player calls it. */
  label: string | null;
}

/** By the kind's id. Kinds that are known on sight have no entry. */
export type Knowledge = Record<string, Lore>;

/** An item where the hero last knew it to be. Of one only sensed, just the class is known. */
export interface Noted extends Lying {
  isSensed: boolean;
}

/** The level that you are on, with what you know of it. */
export interface Floor extends Level {
  /** In the codes of `TERRAIN`, or `UNCHARTED`. */
  chart: string[];
  noted: Noted[];
}

/** A level that has been left, with its two maps packed. `unpacked` gives it back. */
export interface KeptFloor extends Omit<Floor, "rows" | "chart"> {
  packedRows: string;
  packedChart: string;
}

export const NOISES = ["steps", "door", "magic"] as const;
export type Noise = (typeof NOISES)[number];

/** Its cell is the first out of sight on the way to whatever made it. */
export interface Sound extends Point {
  direction: Direction;
  noise: Noise;
  /** When it was heard. */
  turn: number;
}

/** An effect that waits for the player to choose an item. */
export interface Question {
  call: Call<EffectName>;
  letters: string[];
}

export type Ending =
  | { type: "won" | "gaveUp" }
  /** `killer` is a phrase: "a bat", "starvation". */
  | { type: "died"; killer: string };

export interface VaultState extends VaultSetup {
  dice: DiceState;
  turn: number;
  kills: number;
  lastId: number;
  hero: Hero;
  floor: Floor;
  /** Under `levels kept`, every other level that has been visited. */
  kept: KeptFloor[];
  /** Those lately heard, at most one from each direction. */
  sounds: Sound[];
  /** Each level arrived at, in order. */
  trail: Place[];
  /** How many levels running have been made without food. */
  foodless: number;
  /** Turns until a wanderer may come. */
  wandererIn: number;
  knowledge: Knowledge;
  question: Question | null;
  ending: Ending | null;
}

/** Enough to answer any question about a game. Changing one takes a `Turn`. */
export interface Game {
  readonly state: VaultState;
  readonly pack: Pack;
}

export function classOf({ pack }: Game, item: Item): ItemClass {
  return itemKind(pack, item.kind).class;
}
