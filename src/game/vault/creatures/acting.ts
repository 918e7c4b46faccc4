import { rolledAmount } from "../../../content/vault/rolls.ts";
import { type Point, stepsBetween } from "../../../core/geometry.ts";
import { creatureKind } from "../../../world/pack/kinds.ts";
import type { Creature } from "../../../world/vault/types.ts";
import { roomAt } from "../ground.ts";
import { recoverMagic } from "../hero/magic.ts";
import { movesOf } from "../pace.ts";
import { hasMark, specialOf, traitOf } from "../roster.ts";
import type { Turn } from "../turn.ts";
import { fadeMarks } from "./fading.ts";
import { equipBetter } from "./minds/gear.ts";
import { isInOneSpace } from "./senses.ts";
import { gazeAtHero } from "./specials/gaze.ts";
import { mayWake } from "./waking.ts";
import { awaitWanderer } from "./wanderers.ts";

/** Every creature's part in one turn, and the coming of wanderers. */
export function creaturesAct(turn: Turn): void {
  for (const creature of [...turn.floor.creatures]) {
    regenerate(turn, creature);
    recoverMagic(turn, creature);
    stayReady(turn, creature);
    for (let left = movesOf(turn, creature); left > 0; left--) {
      move(turn, creature);
      if (traitOf(turn, creature, "flying") && !isBesideHero(turn, creature)) move(turn, creature);
    }
    fadeMarks(turn, creature);
  }
  if (turn.isOver) return;
  // Sleepers stir after the moves, so that the hero can answer before they strike.
  for (const creature of turn.floor.creatures) {
    if (isInReach(turn, creature)) mayWake(turn, creature);
    gazeAtHero(turn, creature);
  }
  awaitWanderer(turn);
}

/**
 * The hero has just moved from a cell, by any means, or (with null) come to the level. Where sight
 * goes by lines, sleepers get their chance to notice each turn instead.
 */
export function noticeHero(turn: Turn, from: Point | null): void {
  if (turn.pack.rules.sight === "lines") return;
  const { floor } = turn;
  const entered = roomAt(floor, turn.hero);
  const left = from ? roomAt(floor, from) : undefined;
  if (entered === left) return;
  for (const creature of floor.creatures) {
    const room = roomAt(floor, creature);
    if (room && (room === entered || room === left)) mayWake(turn, creature);
  }
}

/** It may have vanished, or been caught in another's fire, since the turn began. */
function move(turn: Turn, creature: Creature): void {
  if (turn.isOver || !creature.isAwake || hasMark(creature, "held")) return;
  if (!turn.floor.creatures.includes(creature)) return;
  turn.wiring.minds[creatureKind(turn.pack, creature.kind).mind](turn, creature);
}

function regenerate(turn: Turn, creature: Creature): void {
  if (creature.health >= creature.fullHealth || creature.health <= 0) return;
  const call = specialOf(turn, creature, "regenerating");
  if (!call || !turn.dice.chance(call.chance)) return;
  const healed = rolledAmount(turn.dice, call.amount);
  creature.health = Math.min(creature.fullHealth, creature.health + healed);
}

/** Whoever uses gear has put it on before being seen. */
function stayReady(turn: Turn, creature: Creature): void {
  const { mind } = creatureKind(turn.pack, creature.kind);
  const usesGear = mind === "human" || mind === "itemuser";
  if (usesGear && !isInOneSpace(turn, creature)) equipBetter(turn, creature);
}

function isInReach(turn: Turn, creature: Creature): boolean {
  const isByLines = turn.pack.rules.sight === "lines";
  return isByLines ? isInOneSpace(turn, creature) : isBesideHero(turn, creature);
}

function isBesideHero({ hero }: Turn, creature: Creature): boolean {
  return stepsBetween(hero, creature) <= 1;
}
