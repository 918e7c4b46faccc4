import type { Creature } from "../../../../world/vault/types.ts";
import { has } from "../../hero/conditions.ts";
import { rouse } from "../../roster.ts";
import { who } from "../../sight.ts";
import type { Turn } from "../../turn.ts";
import type { Trait } from "../../wiring.ts";

export const mimics: Trait = {
  /** The first blow only unmasks it. A blind hero was never fooled, and loses nothing. */
  parries(turn, creature) {
    const wasFooled = creature.disguise !== null && !has(turn, "blind");
    unmask(turn, creature);
    rouse(creature);
    return wasFooled;
  },
  /** Woken by other means, it gives up the pretence as it moves. */
  acts(turn, creature) {
    unmask(turn, creature);
    return false;
  },
};

function unmask(turn: Turn, creature: Creature): void {
  if (!creature.disguise) return;
  creature.disguise = null;
  const seen = who(turn, creature);
  if (seen) turn.tell({ type: "unmasked", who: seen });
}
