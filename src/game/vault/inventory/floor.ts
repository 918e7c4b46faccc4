/** Putting things on the ground, one to a cell. */
import { isClearCode, TERRAIN } from "../../../content/vault/terrain.ts";
import { boxAround, cellsOf, FOUR_WAYS, type Point, pointOf } from "../../../core/geometry.ts";
import { Flood } from "../../../core/paths.ts";
import type { Item, Level, Lying } from "../../../world/vault/types.ts";
import { codeAt, thingAt, trapAt } from "../ground.ts";
import { shown } from "../knowledge/names.ts";
import { isInSight } from "../sight.ts";
import { classOf } from "../state.ts";
import type { Turn } from "../turn.ts";

/** How far something may roll to find a free cell. */
const FARTHEST_ROLL = 12;

/** Not on another thing, a doorway, stairs or a known trap. */
export function canHoldThing(level: Level, cell: Point): boolean {
  const code = codeAt(level.rows, cell);
  const isPlain = code === TERRAIN.floor || code === TERRAIN.passage;
  return isPlain && !thingAt(level, cell) && !trapAt(level, cell)?.isFound;
}

export function removeThing(level: Level, thing: Lying): void {
  level.things = level.things.filter((other) => other !== thing);
}

/** Lets an item fall on a cell, or on the nearest that can hold it. Lava spares only a prize. */
export function dropNear(turn: Turn, near: Point, item: Item): void {
  const isBurnt = codeAt(turn.floor.rows, near) === TERRAIN.lava;
  if (isBurnt && classOf(turn, item) !== "prize") {
    if (isInSight(turn, near)) turn.tell({ type: "burnt", item: shown(turn, item) });
    return;
  }
  const at = canHoldThing(turn.floor, near) ? pointOf(near) : nearestFree(turn, near);
  if (at) turn.floor.things.push({ ...at, item });
  if (!isInSight(turn, at ?? near)) return;
  const seen = shown(turn, item);
  turn.tell(at ? { type: "landed", item: seen, at } : { type: "lost", item: seen });
}

function nearestFree({ floor, dice }: Turn, near: Point): Point | undefined {
  const steps = new Flood(floor, pointOf(near), {
    ways: FOUR_WAYS,
    isOpen: (x, y) => isClearCode(codeAt(floor.rows, { x, y })),
    limit: FARTHEST_ROLL,
  });
  const around = cellsOf(boxAround(near, FARTHEST_ROLL));
  const free = around.filter((cell) => steps.at(cell) < Infinity && canHoldThing(floor, cell));
  if (free.length === 0) return undefined;
  const least = Math.min(...free.map((cell) => steps.at(cell)));
  return dice.pick(free.filter((cell) => steps.at(cell) === least));
}
