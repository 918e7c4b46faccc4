/** A level of a vault and all that is in it, as plain data. Play changes it in place. */
import type { Mark } from "../../content/vault/conditions.ts";
import type { Box, Point, Size } from "../../core/geometry.ts";
import type { Seed } from "../../core/seed.ts";
import type { Pack, Place } from "../pack/types.ts";

export interface Item {
  /** An `ItemKind`'s id. */
  kind: string;
  /** For gold, the amount. */
  count: number;
  /** To hit for a weapon; otherwise to armour, or to its powers. Rust takes from it. */
  plus: number;
  damagePlus: number;
  /** As rolled, without the plus. */
  armour: number;
  charges: number;
  isCursed: boolean;
  isProtected: boolean;
  /** Whether the hero knows its pluses, charges and curse. Knowing its kind is another matter. */
  isKnown: boolean;
  /** Whether a `scary` item has been picked up before. */
  wasCarried: boolean;
}

/** No two lie on one cell. */
export interface Lying extends Point {
  item: Item;
}

export interface Creature extends Point {
  /** 0 until it comes into play. */
  id: number;
  /** A `CreatureKind`'s name. */
  kind: string;
  level: number;
  health: number;
  fullHealth: number;
  accuracy: number;
  evasion: number;
  armour: number;
  speed: number;
  /** All that killing it gives. */
  xp: number;
  isAwake: boolean;
  marks: Mark[];
  /** What it passes for. */
  disguise: Item | null;
  carried: Item[];
  /** Where it is going, if not after the hero. */
  goal: Point | null;
  /** How many times running it has tightened its hold. */
  grip: number;
  magic: number;
  fullMagic: number;
  /** How many turns are left of those marks that wear off. */
  fading: Partial<Record<Mark, number>>;
  /** Where in `carried` its weapon and armour are. Its stats take them in. */
  wielded: number | null;
  worn: number | null;
}

/** Its box takes in its walls. */
export interface Room extends Box {
  isLit: boolean;
  isMaze: boolean;
  isTreasury: boolean;
  /** Secret ones too. */
  exits: Point[];
}

/** Until it is found, its cell is wall or rock in every way. */
export interface Secret extends Point {
  terrain: "doorway" | "passage";
}

export interface Trap extends Point {
  /** A `TrapKind`'s name. */
  kind: string;
  isFound: boolean;
}

/** Its cell's terrain is `stairs`. */
export interface Stair extends Point {
  up: Place | null;
  down: Place | null;
}

export interface Level extends Size {
  place: Place;
  /** In the codes of `TERRAIN`. */
  rows: string[];
  rooms: Room[];
  secrets: Secret[];
  traps: Trap[];
  stairs: Stair[];
  things: Lying[];
  creatures: Creature[];
  /** Where the hero arrives: open, with nothing on it. */
  start: Point;
}

/** All that decides a level. */
export interface LevelOrder {
  pack: Pack;
  seed: Seed;
  place: Place;
  /** How many times the hero has been to this place before. */
  visit: number;
  /** With it, no other is placed. */
  hasPrize: boolean;
  /** No deeper level has been reached. Above that, creatures carry nothing. */
  isDeepest: boolean;
  /** How many levels running have been made without food. */
  foodless: number;
}
