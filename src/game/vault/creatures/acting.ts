/** The creatures' half of a turn. */
import { rolled } from "../../../content/vault/rolls.ts";
import { type Point, stepsBetween } from "../../../core/geometry.ts";
import { creatureKind } from "../../../world/pack/kinds.ts";
import type { Creature } from "../../../world/vault/types.ts";
import { roomAt } from "../ground.ts";
import { hasMark, traitOf } from "../roster.ts";
import type { Turn } from "../turn.ts";
import { gazeAtHero } from "./specials/gaze.ts";
import { specialOf } from "./specials/special.ts";
import { mayWake } from "./waking.ts";
import { awaitWanderer } from "./wanderers.ts";

/** Every creature's part in one turn, and the coming of wanderers. */
export function creaturesAct(turn: Turn): void {
  for (const creature of [...turn.floor.creatures]) {
    regenerate(turn, creature);
    for (let left = movesOf(turn, creature); left > 0; left--) {
      move(turn, creature);
      if (traitOf(turn, creature, "flying") && !isBesideHero(turn, creature)) move(turn, creature);
    }
  }
  if (turn.isOver) return;
  // Sleepers stir after the moves, so that the hero can answer before they strike.
  for (const creature of turn.floor.creatures) {
    if (isBesideHero(turn, creature)) mayWake(turn, creature);
    gazeAtHero(turn, creature);
  }
  awaitWanderer(turn);
}

/** The hero has just moved from a cell, by any means, or (with null) come to the level. */
export function noticeHero(turn: Turn, from: Point | null): void {
  const { floor } = turn;
  const entered = roomAt(floor, turn.hero);
  const left = from ? roomAt(floor, from) : undefined;
  if (entered === left) return;
  for (const creature of floor.creatures) {
    const room = roomAt(floor, creature);
    if (room && (room === entered || room === left)) mayWake(turn, creature);
  }
}

function movesOf({ state }: Turn, creature: Creature): number {
  if (hasMark(creature, "hasted")) return 2;
  return hasMark(creature, "slowed") ? state.turn % 2 : 1;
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
  const healed = Math.max(0, rolled(turn.dice, call.amount));
  creature.health = Math.min(creature.fullHealth, creature.health + healed);
}

function isBesideHero({ hero }: Turn, creature: Creature): boolean {
  return stepsBetween(hero, creature) <= 1;
}
