import type { Creature } from "../../../world/vault/types.ts";
import { has } from "../hero/conditions.ts";
import { hasPower } from "../inventory/powers.ts";
import { hasMark, rouse, traitOf } from "../roster.ts";
import { who } from "../sight.ts";
import type { Turn } from "../turn.ts";
import { seekGold, seekLoot } from "./looting.ts";

/** Where sight goes by lines, how the chance of waking falls: if it isn't mean, and for stealth. */
const PLACID_SHARE = 1 / 2;
const STEALTHY_SHARE = 1 / 5;

/** The hero has come near. Where sight goes by rooms, only the mean and the greedy may wake. */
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
  const { dice, pack } = turn;
  const isMean = hasMark(creature, "mean") || traitOf(turn, creature, "mean") !== undefined;
  const isStealthy = hasPower(turn, "stealth") || has(turn, "levitating");
  const { wakeChance } = pack.figures;
  if (pack.rules.sight === "rooms") return isMean && !isStealthy && dice.chance(wakeChance);
  if (creature.disguise && !isMean) return false;
  return dice.chance(wakeChance * (isMean ? 1 : PLACID_SHARE) * (isStealthy ? STEALTHY_SHARE : 1));
}
