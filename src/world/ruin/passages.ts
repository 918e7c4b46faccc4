/** You start in a map's largest part. Every other lies behind a secret door. */
import { CellSet } from "../../core/cell-set.ts";
import type { Dice } from "../../core/dice.ts";
import { contains, FOUR_WAYS, inset, type Point, plus } from "../../core/geometry.ts";
import type { Dig } from "./dig.ts";

/** The open cells, grouped by which can be walked between, the largest group first. */
export function partsOf(dig: Dig): Point[][] {
  const taken = new CellSet(dig);
  const parts: Point[][] = [];
  for (const first of dig.cellsWhere(dig.isOpen)) {
    if (!taken.has(first.x, first.y)) parts.push(flood(dig, first, taken));
  }
  return parts.sort((a, b) => b.length - a.length);
}

/** The open cells joined to one, short of those already taken. It takes them. */
function flood(dig: Dig, first: Point, taken: CellSet): Point[] {
  const part = [first];
  taken.add(first.x, first.y);
  for (const cell of part) {
    for (const way of FOUR_WAYS) {
      const { x, y } = plus(cell, way);
      if (taken.has(x, y) || !dig.isOpen(x, y)) continue;
      taken.add(x, y);
      part.push({ x, y });
    }
  }
  return part;
}

/** A cell that the search for the other parts has come to, and the rock that it came through. */
interface Reach extends Point {
  through?: Reach;
}

/** Tunnels to each of the other parts through the least rock, and returns the secret doors. */
export function digPassages(dig: Dig, main: readonly Point[], dice: Dice): Point[] {
  const diggable = inset({ x: 0, y: 0, width: dig.width, height: dig.height }, 1);
  const taken = new CellSet(dig);
  for (const { x, y } of main) taken.add(x, y);
  const queue: Reach[] = dice.shuffled(main);
  const ends: Reach[] = [];
  const advance = (from: Reach, next: Point) => {
    if (dig.isOpen(next.x, next.y)) {
      ends.push(from);
      for (const cell of flood(dig, next, taken)) queue.push(cell);
    } else {
      taken.add(next.x, next.y);
      queue.push(dig.isRock(from.x, from.y) ? { ...next, through: from } : next);
    }
  };
  for (const from of queue) {
    for (const next of FOUR_WAYS.map((way) => plus(from, way))) {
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
