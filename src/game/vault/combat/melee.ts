import type { Roll } from "../../../content/vault/rolls.ts";
import { pointOf } from "../../../core/geometry.ts";
import type { Creature } from "../../../world/vault/types.ts";
import { has, wearOff } from "../hero/conditions.ts";
import { hurtHero } from "../hero/health.ts";
import { addMark, killerName, provoke, rouse, traitsOf } from "../roster.ts";
import { who } from "../sight.ts";
import type { Turn } from "../turn.ts";
import type { Shown } from "../view.ts";
import { handAttack } from "./attacks.ts";
import { type Attack, creatureDefence, heroDefence, plainAttack, rollBlow } from "./blows.ts";
import { hurtCreature } from "./harm.ts";

/** The hero's blow by hand. */
export function strike(turn: Turn, creature: Creature): void {
  const isParried = traitsOf(turn, creature).some((call) =>
    turn.wiring.traits[call.name].parries?.(turn, creature, call),
  );
  if (!isParried) {
    assail(turn, creature, handAttack(turn), null);
    return;
  }
  turn.hero.quiet = 0;
  rouse(creature);
}

/** Any blow of the hero's. Hit or miss, it rouses the creature. Returns whether it hit. */
export function assail(
  turn: Turn,
  creature: Creature,
  attack: Attack,
  missile: Shown | null,
): boolean {
  const blow = rollBlow(turn, attack, creatureDefence(turn, creature));
  turn.hero.quiet = 0;
  provoke(turn, creature);
  turn.tell({ type: "struck", who: who(turn, creature), at: pointOf(creature), blow, missile });
  if (!blow.damage) return false;
  hurtCreature(turn, creature, blow.damage.total);
  if (has(turn, "confusingTouch")) daze(turn, creature);
  return true;
}

function daze(turn: Turn, creature: Creature): void {
  if (creature.health > 0) {
    addMark(creature, "confused");
    turn.tell({ type: "dazed", who: who(turn, creature) });
  }
  wearOff(turn, "confusingTouch");
}

/** A round of a creature's attacks. Returns whether any of them hit. */
export function attackHero(turn: Turn, creature: Creature, attacks: readonly Roll[]): boolean {
  let hasHit = false;
  turn.hero.quiet = 0;
  for (const dice of attacks) {
    if (turn.isOver) break;
    const attack = plainAttack(turn, creature.level, creature.accuracy, dice);
    const blow = rollBlow(turn, attack, heroDefence(turn));
    turn.tell({ type: "attacked", who: who(turn, creature), blow });
    if (!blow.damage) continue;
    hasHit = true;
    hurtHero(turn, blow.damage.total, killerName(turn, creature));
  }
  return hasHit;
}
