/** How the names in a pack reach their functions. A `Turn` carries this, so no import is circular. */
import type { EffectName, PowerName, TraitName, TrapName } from "../../content/vault/calls.ts";
import type { MindName } from "../../content/vault/rules.ts";
import type { Point } from "../../core/geometry.ts";
import type { PackText } from "../../world/pack/text.ts";
import type { Call, Pack, TrapKind } from "../../world/pack/types.ts";
import type { Creature, Item, Level, LevelOrder, Trap } from "../../world/vault/types.ts";
import type { Carried } from "./state.ts";
import type { Turn } from "./turn.ts";

export interface Use {
  call: Call<EffectName>;
  /** What was quaffed, read, zapped or eaten. Null for a spell, or in answer to a question. */
  item: Item | null;
  /** One of `EIGHT_WAYS`, for a zap or an aimed spell. */
  aim: Point | null;
  /** The answer to the question that this effect asked. */
  chosen: Carried | null;
}

/** An effect that is `noticed` identifies its item's kind. One that `failed` uses no charge. */
export type Outcome = "noticed" | "unnoticed" | "failed";
export type Effect = (turn: Turn, use: Use) => Outcome;

type PowerHook = (turn: Turn, item: Carried, call: Call<PowerName>) => void;

/** A power with no hooks is one that other rules ask about. */
export interface Power {
  equipped?: PowerHook;
  eachTurn?: PowerHook;
}

type TraitHook<Answer> = (turn: Turn, creature: Creature, call: Call<TraitName>) => Answer;

/** A trait with no hooks is one that other rules ask about. */
export interface Trait {
  /** Before it moves. True if that has taken its move. */
  acts?: TraitHook<boolean>;
  /** After a round of its attacks, by whether any hit. */
  hits?: TraitHook<void>;
  misses?: TraitHook<void>;
  /** Before the hero's blow by hand. True if the blow is lost. */
  parries?: TraitHook<boolean>;
  /** Once the hero has killed it and it is off the level, before it drops what it carried. */
  dies?: TraitHook<void>;
}

/** One move of a creature. */
export type Mind = (turn: Turn, creature: Creature) => void;

/** What a trap does to the hero who has stepped on it. */
export type Spring = (turn: Turn, trap: Trap, kind: TrapKind) => void;

export interface Wiring {
  packOf(text: PackText): Pack;
  levelOf(order: LevelOrder): Level;
  effects: Record<EffectName, Effect>;
  powers: Record<PowerName, Power>;
  traits: Record<TraitName, Trait>;
  minds: Record<MindName, Mind>;
  traps: Record<TrapName, Spring>;
}
