import type { Creature } from "../../../world/vault/types.ts";
import { has } from "../hero/conditions.ts";
import { hasPower } from "../inventory/powers.ts";
import { hasMark, rouse, traitOf } from "../roster.ts";
import { who } from "../sight.ts";
import type { Turn } from "../turn.ts";
import { seekGold, seekLoot } from "./looting.ts";

/** The hero has come near. Only the mean and the greedy wake of their own accord. */
export function mayWake(turn: Turn, creature: Creature): void {
  if (creature.isAwake || hasMark(creature, "held")) return;
  const isGreedy = traitOf(turn, creature, "greedy") !== undefined;
  if (!isGreedy && !isDisturbed(turn, creature)) return;
  rouse(creature);
  if (isGreedy) seekGold(turn, creature);
  else seekLoot(turn, creature);
  const seen = creature.disguise ? null : who(turn, creature);
  if (seen) turn.tell({ type: "woke", who: seen });
}

function isDisturbed(turn: Turn, creature: Creature): boolean {
  if (!hasMark(creature, "mean") && !traitOf(turn, creature, "mean")) return false;
  if (hasPower(turn, "stealth") || has(turn, "levitating")) return false;
  return turn.dice.chance(turn.pack.figures.wakeChance);
}
