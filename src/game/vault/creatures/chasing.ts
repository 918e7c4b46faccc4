/** Which way a creature steps. */

import { isOpenCode, isWayCode } from "../../../content/vault/terrain.ts";
import {
  cellsOf,
  distanceBetween,
  EIGHT_WAYS,
  FOUR_WAYS,
  inset,
  type Point,
  plus,
  samePoint,
} from "../../../core/geometry.ts";
import { Flood } from "../../../core/paths.ts";
import { creatureKind } from "../../../world/pack/kinds.ts";
import type { Creature, Level, Room } from "../../../world/vault/types.ts";
import { clearsCorners, codeAt, creatureAt, isOpen, isScary, roomAt } from "../ground.ts";
import type { Turn } from "../turn.ts";

/** A step of the way outweighs any distance as the crow flies. */
const STEP_WEIGHT = 10_000;

/** Whether it can step that way, or open a door or strike the hero there. */
export function canGo(turn: Turn, creature: Creature, step: Point): boolean {
  const { floor, pack } = turn;
  const cell = plus(creature, step);
  return (
    (samePoint(cell, turn.hero) || groundFor(turn, creature)(codeAt(floor.rows, cell))) &&
    clearsCorners(floor.rows, pack.rules.diagonals, creature, step) &&
    !creatureAt(floor, cell) &&
    !isScary(turn, cell)
  );
}

/** The step that ends nearest a target, with ties settled by chance. It never backs away. */
export function stepAfter(turn: Turn, creature: Creature, target: Point): Point | undefined {
  const remoteness = remotenessFrom(turn, target, creature);
  const steps = EIGHT_WAYS.filter((step) => canGo(turn, creature, step));
  const after = (step: Point) => remoteness(plus(creature, step));
  const least = Math.min(remoteness(creature), ...steps.map(after));
  const best = steps.filter((step) => after(step) === least);
  return turn.dice.pickIfAny(best);
}

/** How far each cell is from a source, for that creature's feet. */
export function walkFrom(turn: Turn, creature: Creature, source: Point, limit = Infinity): Flood {
  const { floor, pack } = turn;
  const isWay = groundFor(turn, creature);
  return new Flood(floor, source, {
    ways: pack.rules.diagonals === "free" ? EIGHT_WAYS : FOUR_WAYS,
    isOpen: (x, y) => isWay(codeAt(floor.rows, { x, y })),
    limit,
  });
}

/** All but beasts can open doors. */
function groundFor({ pack }: Turn, { kind }: Creature): (code: string) => boolean {
  return creatureKind(pack, kind).mind === "normal" ? isOpenCode : isWayCode;
}

/**
 * Across a bare room, the straight distance. From anywhere else the length of the walk comes first,
 * so that a chaser leaves by the exit that leads to its target and isn't lost in a maze or a cave.
 */
function remotenessFrom(turn: Turn, target: Point, creature: Creature): (cell: Point) => number {
  const { floor } = turn;
  const straight = (cell: Point) => distanceBetween(cell, target);
  const room = roomAt(floor, creature);
  if (room && room === roomAt(floor, target) && isBare(floor, room)) {
    return (cell) => (roomAt(floor, cell) === room ? straight(cell) : Infinity);
  }
  const walk = walkFrom(turn, creature, target);
  if (walk.at(creature) === Infinity) return straight;
  return (cell) => walk.at(cell) * STEP_WEIGHT + straight(cell);
}

function isBare(level: Level, room: Room): boolean {
  return !room.isMaze && cellsOf(inset(room, 1)).every((cell) => isOpen(level, cell));
}
