import type { Creature } from "../../../world/vault/types.ts";
import { has } from "../hero/conditions.ts";
import { who } from "../sight.ts";
import type { Turn } from "../turn.ts";
import type { Change } from "./events.ts";

/** These take a clear head to notice. A coming or going doesn't. */
const SUBTLE: readonly Change[] = ["held", "hasted", "slowed", "cancelled", "refreshed", "paled"];

/** Tells what has befallen a creature, or is about to, if the hero could see it. */
export function witness(turn: Turn, creature: Creature, change: Change): void {
  const seen = who(turn, creature);
  if (!seen || (SUBTLE.includes(change) && has(turn, "hallucinating"))) return;
  turn.tell({ type: "changed", who: seen, change });
}
