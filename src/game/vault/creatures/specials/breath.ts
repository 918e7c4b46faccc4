import {
  distanceBetween,
  type Point,
  plus,
  samePoint,
  stepToward,
} from "../../../../core/geometry.ts";
import type { Creature } from "../../../../world/vault/types.ts";
import { fireBolt } from "../../effects/bolt.ts";
import { isOpen, roomAt } from "../../ground.ts";
import type { Turn } from "../../turn.ts";
import type { Trait } from "../../wiring.ts";

const USUAL_ELEMENT = "fire";

export const breathes: Trait = {
  acts(turn, creature, { chance, amount, words }) {
    const aim = aimAtHero(turn, creature);
    if (!aim || !turn.dice.chance(chance)) return false;
    fireBolt(turn, { by: creature, aim, damage: amount, element: words[0] ?? USUAL_ELEMENT });
    return true;
  },
};

/** If the hero is in its room and in range, on a straight or diagonal line with no wall between. */
function aimAtHero({ floor, hero, pack }: Turn, creature: Creature): Point | undefined {
  if (distanceBetween(creature, hero) > pack.figures.boltRange) return undefined;
  if (roomAt(floor, creature) !== roomAt(floor, hero)) return undefined;
  const aim = stepToward(creature, hero);
  for (let cell = plus(creature, aim); isOpen(floor, cell); cell = plus(cell, aim)) {
    if (samePoint(cell, hero)) return aim;
  }
  return undefined;
}
