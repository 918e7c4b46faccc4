/** The `normal` mind: once roused, it makes for the hero and strikes. */
import { EIGHT_WAYS, type Point, plus, samePoint } from "../../../core/geometry.ts";
import { creatureKind } from "../../../world/pack/kinds.ts";
import type { Creature } from "../../../world/vault/types.ts";
import { attackHero } from "../combat/melee.ts";
import { roomAt } from "../ground.ts";
import { hasMark, removeMark, traitOf, traitsOf } from "../roster.ts";
import { who } from "../sight.ts";
import type { Turn } from "../turn.ts";
import { canGo, stepAfter } from "./chasing.ts";
import { collect, seekLoot } from "./looting.ts";
import { squeezeOf } from "./specials/hold.ts";

/** On each step that confusion sends astray. */
const RECOVERY_CHANCE = 1 / 20;

export function hunt(turn: Turn, creature: Creature): void {
  for (const call of traitsOf(turn, creature)) {
    if (turn.wiring.traits[call.name].acts?.(turn, creature, call)) return;
  }
  collect(turn, creature);
  const step = goesAstray(turn, creature)
    ? turn.dice.pick(EIGHT_WAYS)
    : stepAfter(turn, creature, creature.goal ?? turn.hero);
  if (!step || !canGo(turn, creature, step)) return;
  const cell = plus(creature, step);
  if (samePoint(cell, turn.hero)) strike(turn, creature);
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
  const { attacks } = creatureKind(turn.pack, creature.kind);
  const blows = attacks.map((attack) => ({ ...attack, plus: attack.plus + squeeze }));
  const hook = attackHero(turn, creature, blows) ? "hits" : "misses";
  for (const call of traitsOf(turn, creature)) {
    if (turn.isOver || !turn.floor.creatures.includes(creature)) return;
    turn.wiring.traits[call.name][hook]?.(turn, creature, call);
  }
}
