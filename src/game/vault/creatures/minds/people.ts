/** The `human` mind: it goes about its business until the hero starts a fight. */
import { EIGHT_WAYS, plus, samePoint } from "../../../../core/geometry.ts";
import type { Creature } from "../../../../world/vault/types.ts";
import { stairAt } from "../../ground.ts";
import { hasMark, provoke } from "../../roster.ts";
import { who } from "../../sight.ts";
import type { Turn } from "../../turn.ts";
import type { Mind } from "../../wiring.ts";
import { advance } from "../hunting.ts";
import { isInOneSpace } from "../senses.ts";

const STROLL_CHANCE = 1 / 2;

export function peaceable(fight: Mind): Mind {
  return (turn, creature) => {
    if (hasMark(creature, "provoked")) fight(turn, creature);
    else if (seesFight(turn, creature)) takeSides(turn, creature);
    else stroll(turn, creature);
  };
}

function seesFight(turn: Turn, creature: Creature): boolean {
  const isFighting = (other: Creature) => hasMark(other, "provoked") && isInOneSpace(turn, other);
  return isInOneSpace(turn, creature) && turn.floor.creatures.some(isFighting);
}

function takeSides(turn: Turn, creature: Creature): void {
  provoke(turn, creature);
  const seen = who(turn, creature);
  if (seen) turn.tell({ type: "angered", who: seen });
}

/** It keeps off the stairs, so as not to be in the way. */
function stroll(turn: Turn, creature: Creature): void {
  if (!turn.dice.chance(STROLL_CHANCE)) return;
  const step = turn.dice.pick(EIGHT_WAYS);
  const cell = plus(creature, step);
  if (!samePoint(cell, turn.hero) && !stairAt(turn.floor, cell)) advance(turn, creature, step);
}
