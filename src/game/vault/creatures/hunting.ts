/** What all minds share: once roused, a creature makes for the hero and strikes. */

import { raised } from "../../../content/vault/rolls.ts";
import { EIGHT_WAYS, type Point, plus, samePoint } from "../../../core/geometry.ts";
import type { Creature } from "../../../world/vault/types.ts";
import { attackHero } from "../combat/melee.ts";
import { swingDoor } from "../doors.ts";
import { isOpen, roomAt } from "../ground.ts";
import { hasMark, removeMark, traitOf, traitsOf } from "../roster.ts";
import { who } from "../sight.ts";
import type { Turn } from "../turn.ts";
import type { Mind } from "../wiring.ts";
import { canGo, stepAfter } from "./chasing.ts";
import { collect, seekLoot } from "./looting.ts";
import { attacksOf } from "./minds/gear.ts";
import { squeezeOf } from "./specials/hold.ts";

/** On each step that confusion sends astray. */
const RECOVERY_CHANCE = 1 / 20;

/** Something cleverer than closing in. True if it has taken the move. */
type Tactic = (turn: Turn, creature: Creature) => boolean;

/** Tactics are tried in order, by a creature with a clear head. */
export function hunter(...tactics: Tactic[]): Mind {
  return (turn, creature) => {
    for (const call of traitsOf(turn, creature)) {
      if (turn.wiring.traits[call.name].acts?.(turn, creature, call)) return;
    }
    if (!hasMark(creature, "confused") && tactics.some((tactic) => tactic(turn, creature))) return;
    collect(turn, creature);
    const step = goesAstray(turn, creature)
      ? turn.dice.pick(EIGHT_WAYS)
      : stepAfter(turn, creature, creature.goal ?? turn.hero);
    if (step) advance(turn, creature, step);
  };
}

/** Strikes, opens a door or walks, as what lies that way calls for. */
export function advance(turn: Turn, creature: Creature, step: Point): void {
  if (!canGo(turn, creature, step)) return;
  const cell = plus(creature, step);
  if (samePoint(cell, turn.hero)) strike(turn, creature);
  else if (!isOpen(turn.floor, cell)) swingDoor(turn, "open", cell, false);
  else if (!traitOf(turn, creature, "rooted")) walk(turn, creature, cell);
}

function goesAstray(turn: Turn, creature: Creature): boolean {
  const { dice, pack } = turn;
  if (hasMark(creature, "confused") && dice.chance(pack.figures.confusedSteps)) {
    if (dice.chance(RECOVERY_CHANCE)) recover(turn, creature);
    return true;
  }
  const erratic = traitOf(turn, creature, "erratic");
  return erratic !== undefined && dice.chance(erratic.chance);
}

function recover(turn: Turn, creature: Creature): void {
  removeMark(creature, "confused");
  const seen = who(turn, creature);
  if (seen) turn.tell({ type: "recovered", who: seen });
}

function walk(turn: Turn, creature: Creature, cell: Point): void {
  const isNewRoom = roomAt(turn.floor, cell) !== roomAt(turn.floor, creature);
  creature.x = cell.x;
  creature.y = cell.y;
  if (isNewRoom && !creature.goal) seekLoot(turn, creature);
  collect(turn, creature);
}

/** A round of its attacks, and then each special once, until it or the hero is gone. */
function strike(turn: Turn, creature: Creature): void {
  const squeeze = squeezeOf(turn, creature);
  const attacks = attacksOf(turn, creature);
  const blows = attacks.map((attack) => raised(attack, squeeze));
  const hook = attackHero(turn, creature, blows) ? "hits" : "misses";
  for (const call of traitsOf(turn, creature)) {
    if (turn.isOver || !turn.floor.creatures.includes(creature)) return;
    turn.wiring.traits[call.name][hook]?.(turn, creature, call);
  }
}
