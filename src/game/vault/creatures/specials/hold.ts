import type { Creature } from "../../../../world/vault/types.ts";
import { hurtHero } from "../../hero/health.ts";
import { holderOf, killerName, specialOf } from "../../roster.ts";
import { who } from "../../sight.ts";
import type { Game } from "../../state.ts";
import type { Trait } from "../../wiring.ts";

/** What its hold adds to a hit: one more than the hits so far. */
export function squeezeOf(game: Game, creature: Creature): number {
  return specialOf(game, creature, "holds") ? creature.grip + 1 : 0;
}

export const holds: Trait = {
  hits(turn, creature) {
    const { hero } = turn;
    if (!holderOf(turn)) {
      hero.heldBy = creature.id;
      turn.tell({ type: "gripped", who: who(turn, creature) });
    }
    if (hero.heldBy === creature.id) creature.grip++;
  },
  misses(turn, creature) {
    if (creature.grip === 0) return;
    turn.tell({ type: "squeezed", who: who(turn, creature) });
    hurtHero(turn, creature.grip, killerName(turn, creature));
  },
};
