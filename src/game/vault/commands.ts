import type { Point } from "../../core/geometry.ts";
import type { HANDS } from "./state.ts";

export const MOST_REPEATS = 255;
export const LONGEST_LABEL = 30;

/** With `times` it is done again and again, until anything else happens. */
export type Repeatable =
  /**
   * One of `EIGHT_WAYS`: it walks, strikes or opens a door. With `leaves`, it picks nothing up. Only
   * one that `dares` goes from firm ground into lava.
   */
  | { type: "step"; step: Point; leaves?: boolean; dares?: boolean; times?: number }
  | { type: "rest" | "search"; times?: number };

/** A `letter` is an item's in the inventory, and an `aim` one of `EIGHT_WAYS`. */
export type VaultCommand =
  | Repeatable
  | { type: "descend" | "ascend" | "pickUp" | "giveUp" }
  | { type: "quaff" | "read" | "eat"; letter: string }
  | { type: "drop" | "wield" | "wear"; letter: string }
  /** Without a hand, on whichever is free. */
  | { type: "putOn"; letter: string; hand?: (typeof HANDS)[number] }
  /** Takes off armour or a ring, or puts a weapon away. */
  | { type: "remove"; letter: string }
  | { type: "throw" | "zap"; letter: string; aim: Point }
  | { type: "open" | "close"; aim: Point }
  /** `spell` is its letter. One that `isAimed` needs an aim. */
  | { type: "cast"; spell: string; aim?: Point }
  /** Gives an item another letter from a to z, at no cost. Any that has it takes the old one. */
  | { type: "reassign"; letter: string; to: string }
  /** Names the item's kind, at no cost. An empty label takes the name off. */
  | { type: "call"; letter: string; label: string }
  /** Answers the view's `question`, at no cost. Null declines. */
  | { type: "choose"; letter: string | null };

export type CommandOf<Type extends VaultCommand["type"]> = VaultCommand & { type: Type };
