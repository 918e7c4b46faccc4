/** Which way a creature steps. */

import { isOpenCode, TERRAIN } from "../../../content/vault/terrain.ts";
import {
  distanceBetween,
  EIGHT_WAYS,
  FOUR_WAYS,
  type Point,
  plus,
} from "../../../core/geometry.ts";
import { DistanceMap } from "../../../core/paths.ts";
import type { Creature, Level } from "../../../world/vault/types.ts";
import { canCross, creatureAt, isScary, roomAt } from "../ground.ts";
import type { Turn } from "../turn.ts";

/** A step of the way outweighs any distance as the crow flies. */
const STEP_WEIGHT = 10_000;

/** Whether it can step that way, or strike the hero there. */
export function canGo(turn: Turn, creature: Creature, step: Point): boolean {
  const { floor, pack } = turn;
  const cell = plus(creature, step);
  return (
    canCross(floor.rows, pack.rules.diagonals, creature, step) &&
    !creatureAt(floor, cell) &&
    !isScary(turn, cell)
  );
}

/** The step that ends nearest a target, with ties settled by chance. It never backs away. */
export function stepAfter(turn: Turn, creature: Creature, target: Point): Point | undefined {
  const remoteness = remotenessFrom(turn.floor, target, creature);
  const steps = EIGHT_WAYS.filter((step) => canGo(turn, creature, step));
  const after = (step: Point) => remoteness(plus(creature, step));
  const least = Math.min(remoteness(creature), ...steps.map(after));
  const best = steps.filter((step) => after(step) === least);
  return best.length > 0 ? turn.dice.pick(best) : undefined;
}

/**
 * Across a room, the straight distance. From anywhere else the length of the walk comes first, so
 * that a chaser leaves by the exit that leads to its target and isn't lost in a maze or a cave.
 */
function remotenessFrom(level: Level, target: Point, from: Point): (cell: Point) => number {
  const straight = (cell: Point) => distanceBetween(cell, target);
  const room = roomAt(level, from);
  if (room && !room.isMaze && room === roomAt(level, target)) {
    return (cell) => (roomAt(level, cell) === room ? straight(cell) : Infinity);
  }
  const walk = new DistanceMap(level, target, {
    ways: FOUR_WAYS,
    isOpen: (x, y) => isOpenCode(level.rows[y]?.[x] ?? TERRAIN.rock),
  });
  if (walk.at(from) === Infinity) return straight;
  return (cell) => walk.at(cell) * STEP_WEIGHT + straight(cell);
}
