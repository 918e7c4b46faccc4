/** You start in a map's largest part. Every other lies behind a secret door. */
import { CellSet } from "../../core/cell-set.ts";
import type { Dice } from "../../core/dice.ts";
import {
  boundsOf,
  cellsBeside,
  contains,
  FOUR_WAYS,
  inset,
  type Point,
} from "../../core/geometry.ts";
import { regionsOf, takeRegion } from "../../core/regions.ts";
import type { Dig } from "./dig.ts";

/** The open cells, grouped by which can be walked between, the largest group first. */
export function partsOf(dig: Dig): Point[][] {
  const parts = regionsOf(dig, dig.cellsWhere(dig.isOpen), dig.isOpen);
  return parts.sort((a, b) => b.length - a.length);
}

/** A cell that the search for the other parts has come to, and the rock that it came through. */
interface Reach extends Point {
  through?: Reach;
}

/** Tunnels to each of the other parts through the least rock, and returns the secret doors. */
export function digPassages(dig: Dig, main: readonly Point[], dice: Dice): Point[] {
  const diggable = inset(boundsOf(dig), 1);
  const taken = CellSet.of(dig, main);
  const queue: Reach[] = dice.shuffled(main);
  const ends: Reach[] = [];
  const advance = (from: Reach, next: Point) => {
    if (dig.isOpen(next.x, next.y)) {
      ends.push(from);
      for (const cell of takeRegion(next, dig.isOpen, taken)) queue.push(cell);
    } else {
      taken.add(next.x, next.y);
      queue.push(dig.isRock(from.x, from.y) ? { ...next, through: from } : next);
    }
  };
  for (const from of queue) {
    for (const next of cellsBeside(from, FOUR_WAYS)) {
      if (!taken.has(next.x, next.y) && contains(diggable, next)) advance(from, next);
    }
  }
  return ends.flatMap((end) => tunnel(dig, end));
}

/** Digs back from a passage's far end, as far as its door or a passage already dug. */
function tunnel(dig: Dig, end: Reach): Point[] {
  let cell = end;
  while (dig.isRock(cell.x, cell.y)) {
    dig.set(cell, cell.through ? "floor" : "secret-door");
    if (!cell.through) return [cell];
    cell = cell.through;
  }
  return [];
}
