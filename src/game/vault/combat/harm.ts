import { creatureKind } from "../../../world/pack/kinds.ts";
import type { Creature } from "../../../world/vault/types.ts";
import { gainXp } from "../hero/experience.ts";
import { dropNear } from "../inventory/floor.ts";
import { hasMark, provoke, removeCreature, traitsOf } from "../roster.ts";
import { who } from "../sight.ts";
import type { Turn } from "../turn.ts";

/** It is roused and unmasked; or it dies, and the kill is the hero's. */
export function hurtCreature(turn: Turn, creature: Creature, damage: number): void {
  if (turn.isOver || creature.health <= 0) return;
  provoke(turn, creature);
  if (hasMark(creature, "shielded")) {
    turn.tell({ type: "unharmed", who: who(turn, creature) });
    return;
  }
  creature.health -= Math.max(0, damage);
  if (creature.health > 0) turn.tell({ type: "wounded", who: who(turn, creature), damage });
  else kill(turn, creature, damage);
}

function kill(turn: Turn, creature: Creature, damage: number): void {
  turn.tell({ type: "killed", who: who(turn, creature), damage, xp: creature.xp });
  turn.state.kills++;
  removeCreature(turn, creature);
  for (const call of traitsOf(turn, creature)) {
    turn.wiring.traits[call.name].dies?.(turn, creature, call);
  }
  for (const item of creature.carried) dropNear(turn, creature, item);
  gainXp(turn, creature.xp);
  const { isFoe } = creatureKind(turn.pack, creature.kind);
  if (isFoe && turn.pack.rules.victory === "foe") turn.end({ type: "won" });
}
