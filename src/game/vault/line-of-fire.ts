/** The straight lines that missiles and magic fly along. */

import { isClearCode, TERRAIN } from "../../content/vault/terrain.ts";
import { type Point, plus } from "../../core/geometry.ts";
import type { Creature, Level } from "../../world/vault/types.ts";
import { codeAt, creatureAt } from "./ground.ts";
import type { Game } from "./state.ts";

/** The clear cells along one of `EIGHT_WAYS`, as far as the first that `ends` it. */
export function clearAlong(
  { rows }: Level,
  from: Point,
  aim: Point,
  ends: (cell: Point) => boolean,
): Point[] {
  const path: Point[] = [];
  for (let cell = plus(from, aim); isClearCode(codeAt(rows, cell)); cell = plus(cell, aim)) {
    path.push(cell);
    if (ends(cell)) break;
  }
  return path;
}

/** As far as the first creature or doorway. */
export function lineOfFire(
  { state: { floor } }: Game,
  from: Point,
  aim: Point,
): { path: Point[]; target: Creature | undefined } {
  const ends = (cell: Point) =>
    creatureAt(floor, cell) !== undefined || codeAt(floor.rows, cell) === TERRAIN.doorway;
  const path = clearAlong(floor, from, aim, ends);
  const end = path.at(-1);
  return { path, target: end && creatureAt(floor, end) };
}
