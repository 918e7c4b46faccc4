/** What a round shows or tells, in the order that it happens. */
import type { Temper } from "../../content/mines/hero.ts";
import type { Arm, MineWeapon } from "../../content/mines/weapons.ts";
import type { Point } from "../../core/geometry.ts";
import type { MineItem } from "../../world/mine/types.ts";

/** A demon, where and as it was at that moment. */
export interface Who extends Point {
  id: number;
  level: number;
}

/** The damage of a blow is `(1 + roll + quality + charge + temper) x multiplier`. */
export interface Blow {
  roll: number;
  quality: number;
  charge: number;
  temper: number;
  multiplier: number;
  isFuzzy: boolean;
}

export const REFUSALS = [
  "wall",
  "notFourWays",
  "noPotion",
  "berserk",
  "noMushroom",
  "unhurt",
  "demonAwake",
  "noSuchWeapon",
  "alreadyWielded",
] as const;
export type Refusal = (typeof REFUSALS)[number];

export const MEALS = ["healed", "grew", "called", "nothing"] as const;
export const OBSTACLES = ["wall", "door", "demon"] as const;

export type MineEvent =
  /** It comes alone, and costs no round. */
  | { type: "refused"; reason: Refusal }
  /** By a step, or behind a spear or a warhammer. */
  | { type: "moved"; from: Point; to: Point }
  | { type: "waited" }
  | { type: "doorOpened" | "doorBroken"; at: Point }
  /** Events before it are of the floor left, and those after of the floor at `path`. */
  | { type: "tookStairs"; way: "up" | "down"; path: string; isNew: boolean }
  /** You are on the first floor's way up, which leads nowhere. */
  | { type: "noExit" }
  | { type: "pickedUp"; at: Point; item: MineItem }
  /** It is no better than the one that you have. */
  | ({ type: "passedOver" } & Arm)
  | ({ type: "wielded" } & Arm)
  | { type: "drank"; healed: number }
  /** Each mushroom heals 1. */
  | { type: "rested"; mushrooms: number; rounds: number }
  /** Each of these three comes just before the `struck` that it strengthens. */
  | { type: "swordCharge"; charge: number; from: Point; at: Point }
  | { type: "whirlwind" | "spearCharge"; multiplier: number; from: Point; at: Point }
  /** `left` is the health that it is left with. */
  | { type: "struck"; demon: Who; weapon: MineWeapon; blow: Blow; damage: number; left: number }
  /** `xp` has been multiplied already. */
  | { type: "killed"; demon: Who; xp: number; multiplier: number }
  /** Mushrooms, scattered round a kill. */
  | { type: "dropped"; from: Point; cells: Point[] }
  /** The warhammer's charge. `cells` is 0 if the demon had its back to something. */
  | { type: "pushed"; demon: Who; to: Point; cells: number }
  | { type: "knocked"; demon: Who; rounds: number; against: (typeof OBSTACLES)[number] }
  | { type: "levelled"; level: number; fullHealth: number }
  | { type: "temperChanged"; from: Temper; to: Temper }
  | { type: "woke" | "recovered"; demon: Who }
  /** You have come to a floor on which the boss is about. */
  | { type: "bossStirs" }
  | { type: "demonMoved"; demon: Who; to: Point }
  /** `demon` is as it was before the mushroom. `healed` is 0 for other meals. */
  | { type: "demonAte"; demon: Who; meal: (typeof MEALS)[number]; healed: number }
  | { type: "summoned"; demon: Who }
  /** `left` is the health that you are left with. */
  | { type: "wounded"; demon: Who; damage: number; left: number }
  | { type: "died"; killer: number; lastWords: string }
  | { type: "won" | "gaveUp" };
