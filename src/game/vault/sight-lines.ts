/** The cells in clear lines from a spot, for `sight lines`. */
import { isClearCode } from "../../content/vault/terrain.ts";
import { distanceBetween, type Point, pointOf, samePoint } from "../../core/geometry.ts";
import { TextSight } from "../../core/sight.ts";
import type { Level } from "../../world/vault/types.ts";
import { IN_PATCH, NOT_IN_PATCH, type Patch } from "./view.ts";

/** Without it, the edge of sight has a lone cell at each point of the compass. */
const ROUNDING = 0.5;

const SIGHT = new TextSight((code) => !isClearCode(code));

/** Sight is asked about many times a turn, and changes only with the spot or the ground. */
const lastCast = new WeakMap<Level, { from: Point; range: number; rows: string[]; patch: Patch }>();

/** The patch lies within the map. It is shared, so copy it to keep it. */
export function linesFrom(level: Level, from: Point, range: number): Patch {
  const last = lastCast.get(level);
  const isSameSpot = last?.range === range && samePoint(last.from, from);
  if (isSameSpot && last.rows.every((row, y) => row === level.rows[y])) return last.patch;
  const patch = cast(level, from, range);
  lastCast.set(level, { from: pointOf(from), range, rows: [...level.rows], patch });
  return patch;
}

function cast(level: Level, from: Point, range: number): Patch {
  const { width, height } = level;
  const [left, top] = [Math.max(0, from.x - range), Math.max(0, from.y - range)];
  const across = Math.min(width, from.x + range + 1) - left;
  const down = Math.min(height, from.y + range + 1) - top;
  const marks = Array.from({ length: down }, () => Array<string>(across).fill(NOT_IN_PATCH));
  SIGHT.cast(level, from, range, (x, y) => {
    const row = marks[y - top];
    const isNear = distanceBetween(from, { x, y }) <= range + ROUNDING;
    if (isNear && row?.[x - left]) row[x - left] = IN_PATCH;
  });
  return { x: left, y: top, rows: marks.map((row) => row.join("")) };
}
