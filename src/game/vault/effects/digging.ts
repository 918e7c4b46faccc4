/** Turning wall into floor. The rim of the map always stands. */
import { isClearCode, TERRAIN } from "../../../content/vault/terrain.ts";
import { boundsOf, contains, inset, isAmong, type Point, plus } from "../../../core/geometry.ts";
import type { Level } from "../../../world/vault/types.ts";
import { setCode } from "../../turns/rows.ts";
import { codeAt } from "../ground.ts";
import { makeNoise } from "../hearing.ts";
import { seenOf } from "../sight.ts";
import type { Turn } from "../turn.ts";
import type { Use } from "../wiring.ts";
import { aimOf, amountOf } from "./magic.ts";

export function dig(turn: Turn, use: Use): void {
  const cells = solidAlong(turn.floor, turn.hero, aimOf(turn, use), amountOf(turn, use));
  excavate(turn, cells, true);
}

/** The cells that digging so far that way would clear. */
export function solidAlong(level: Level, from: Point, aim: Point, reach: number): Point[] {
  const within = inset(boundsOf(level), 1);
  const isSolid = (cell: Point) => !isClearCode(codeAt(level.rows, cell));
  const cells: Point[] = [];
  let last = from;
  for (let left = reach; left > 0 && contains(within, plus(last, aim)); left--) {
    const next = plus(last, aim);
    // Nobody squeezes between two corners, so a slanting tunnel is cut as steps.
    const corner = { x: next.x, y: last.y };
    const isSlanting = aim.x !== 0 && aim.y !== 0;
    if (isSlanting && isSolid(corner) && contains(within, corner)) cells.push(corner);
    if (isSolid(next)) cells.push(next);
    last = next;
  }
  return cells;
}

export function excavate(turn: Turn, cells: readonly Point[], isYours: boolean): void {
  const { floor } = turn;
  const [first] = cells;
  if (!first) return;
  for (const cell of cells) setCode(floor.rows, cell, TERRAIN.floor);
  floor.secrets = floor.secrets.filter((secret) => !isAmong(secret, cells));
  const seen = seenOf(turn, cells);
  if (isYours || seen.length > 0) turn.tell({ type: "dug", cells: seen, isYours });
  else makeNoise(turn, first, "magic");
}
