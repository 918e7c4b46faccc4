import type { EffectName } from "../../../../content/vault/calls.ts";
import type { Call } from "../../../../world/pack/types.ts";
import type { Creature } from "../../../../world/vault/types.ts";
import type { Turn } from "../../turn.ts";

/** One effect as a creature uses it. */
export interface Working {
  /** Whether it is worth a move now. */
  isWanted(turn: Turn, creature: Creature, call: Call<EffectName>): boolean;
  /** It may come unwanted, along with another effect. It tells only what the hero could see. */
  work(turn: Turn, creature: Creature, call: Call<EffectName>): void;
}
