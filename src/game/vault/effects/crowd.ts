/** Effects on the creatures round the hero, which need no aim. */
import { cellsBeside, type Point, stepsBetween } from "../../../core/geometry.ts";
import { dangerOf } from "../../../world/pack/kinds.ts";
import { makeCreature, pickCreature } from "../../../world/vault/creatures.ts";
import type { Creature } from "../../../world/vault/types.ts";
import { hurtCreature } from "../combat/harm.ts";
import { seekLoot } from "../creatures/looting.ts";
import { isInOneSpace } from "../creatures/senses.ts";
import { isScary, isVacant } from "../ground.ts";
import { hurtHero } from "../hero/health.ts";
import { learnKind } from "../knowledge/learning.ts";
import { addCreature, addMark, hasMark, release, rouse } from "../roster.ts";
import type { Turn } from "../turn.ts";
import type { Outcome, Use } from "../wiring.ts";
import { amountOf, effectOf, feel } from "./magic.ts";
import { witness } from "./witness.ts";

const LEAST_TO_DRAIN = 2;

export function holdCreatures(turn: Turn, use: Use): void {
  const range = amountOf(turn, use);
  for (const creature of turn.floor.creatures) {
    if (!creature.isAwake || hasMark(creature, "held")) continue;
    if (stepsBetween(creature, turn.hero) > range) continue;
    addMark(creature, "held");
    release(turn, creature);
    witness(turn, creature, "held");
  }
}

export function createCreature(turn: Turn): void {
  createBeside(turn, turn.hero);
}

/** Undefined if there is no room, or nothing lives here. */
export function createBeside(turn: Turn, spot: Point): Creature | undefined {
  const { pack, floor, dice } = turn;
  const cells = cellsBeside(spot).filter((cell) => isVacant(turn, cell) && !isScary(turn, cell));
  const kind = pickCreature(pack, floor.place, dice, false);
  if (!kind || cells.length === 0) return undefined;
  const creature = makeCreature(pack, kind, dangerOf(pack, floor.place), dice.pick(cells), dice);
  creature.disguise = null;
  addCreature(turn, creature);
  witness(turn, creature, "appeared");
  return creature;
}

export function aggravate(turn: Turn): void {
  rouseAll(turn, turn.floor.creatures);
  feel(turn, "hum");
}

/** They come after the hero, though some may go for loot first. */
export function rouseAll(turn: Turn, creatures: readonly Creature[]): void {
  for (const creature of creatures) {
    rouse(creature);
    seekLoot(turn, creature);
  }
}

/** One who is too weak keeps the charge, and has learnt what it would have done. */
export function drainLife(turn: Turn, use: Use): Outcome {
  if (turn.hero.health >= LEAST_TO_DRAIN) return effectOf(drain)(turn, use);
  feel(turn, "tooWeak");
  if (use.item) learnKind(turn, use.item);
  return "failed";
}

/** It reaches all of the hero's room or lines of sight, and whatever stands beside the hero. */
function drain(turn: Turn): void {
  const { floor, hero } = turn;
  const victims = floor.creatures.filter(
    (creature) => stepsBetween(creature, hero) === 1 || isInOneSpace(turn, creature),
  );
  const left = Math.floor(hero.health / 2);
  feel(turn, "drained");
  hurtHero(turn, hero.health - left, "a draining");
  for (const victim of victims) hurtCreature(turn, victim, Math.floor(left / victims.length));
}
