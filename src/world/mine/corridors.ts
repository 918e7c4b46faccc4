/** Corridors run along odd rows and columns, and meet at "knots": cells where both are odd. */
import type { Dice } from "../../core/dice.ts";
import { FOUR_WAYS, type Point } from "../../core/geometry.ts";
import type { Rock } from "./rock.ts";

export const KNOT_SPACING = 2;

/** Steps from knot to knot, which make corridors of 5 to 13 cells. */
const STEPS = { min: 2, max: 6 };
/** How often a corridor starts at the knot that it grows from, and doesn't cross it. */
const BRANCH_CHANCE = 0.3;
/** No corridor is dug where more than this share of the knots within `ELBOW_ROOM` cells are open. */
const CROWDED = 0.12;
const ELBOW_ROOM = 4;
const TRIES_AT_A_KNOT = 3;
const LEAST_KNOTS_A_CELL = 0.045;
const REVIVALS = 20;

interface Dug {
  knots: Point[];
  ends: Map<number, Point>;
}

export interface Corridors {
  /** Every knot that was dug. */
  knots: Point[];
  /** The ends of all corridors, each once, in the order of their digging. */
  ends: Point[];
}

/**
 * Grows corridors from one another until there is no room for more. Judging the room near each
 * corridor, and not over the whole floor, keeps them as far apart on a large floor as on a small one.
 */
export function digCorridors(rock: Rock, dice: Dice): Corridors {
  const dug: Dug = { knots: [], ends: new Map() };
  grow(rock, [{ x: anyOdd(rock.width, dice), y: anyOdd(rock.height, dice) }], dug, dice);
  // Growth can die out by chance, most often on a narrow floor.
  const fewest = rock.width * rock.height * LEAST_KNOTS_A_CELL;
  for (let revival = 0; revival < REVIVALS && dug.knots.length < fewest; revival++) {
    grow(rock, [...dug.knots], dug, dice);
  }
  return { knots: dug.knots, ends: [...dug.ends.values()] };
}

function grow(rock: Rock, growing: Point[], { knots, ends }: Dug, dice: Dice): void {
  while (growing.length > 0) {
    const line = findLine(rock, takeAny(growing, dice), dice);
    if (!line) continue;
    const fresh = line.filter((cell) => isKnot(cell) && !rock.isOpen(cell));
    knots.push(...fresh);
    growing.push(...fresh);
    for (const cell of line) rock.put(cell, "floor");
    for (const end of [line[0], line.at(-1)] as Point[]) ends.set(rock.indexOf(end), end);
  }
}

/** The cells of a corridor through a knot, if one fits. */
function findLine(rock: Rock, knot: Point, dice: Dice): Point[] | undefined {
  for (let tries = 0; tries < TRIES_AT_A_KNOT; tries++) {
    const way = dice.pick(FOUR_WAYS);
    const steps = dice.roll(STEPS);
    const behind = dice.chance(BRANCH_CHANCE) ? 0 : dice.int(1, steps - 1);
    const from = along(knot, way, -behind * KNOT_SPACING);
    const to = along(from, way, steps * KNOT_SPACING);
    if (!rock.holds(from) || !rock.holds(to) || isCrowded(rock, from, to)) continue;
    const line = Array.from({ length: steps * KNOT_SPACING + 1 }, (_, n) => along(from, way, n));
    if (line.every((cell) => isKnot(cell) || !rock.isOpen(cell))) return line;
  }
  return undefined;
}

function isCrowded(rock: Rock, from: Point, to: Point): boolean {
  const left = Math.min(from.x, to.x) - ELBOW_ROOM;
  const right = Math.max(from.x, to.x) + ELBOW_ROOM;
  const top = Math.min(from.y, to.y) - ELBOW_ROOM;
  const bottom = Math.max(from.y, to.y) + ELBOW_ROOM;
  let near = 0;
  let open = 0;
  for (let y = top; y <= bottom; y += KNOT_SPACING) {
    for (let x = left; x <= right; x += KNOT_SPACING) {
      near++;
      if (rock.isOpen({ x, y })) open++;
    }
  }
  return open > near * CROWDED;
}

function isKnot({ x, y }: Point): boolean {
  return x % KNOT_SPACING === 1 && y % KNOT_SPACING === 1;
}

function anyOdd(side: number, dice: Dice): number {
  return 1 + KNOT_SPACING * dice.int(0, Math.floor((side - 3) / KNOT_SPACING));
}

function along({ x, y }: Point, way: Point, cells: number): Point {
  return { x: x + way.x * cells, y: y + way.y * cells };
}

/** Removes one at random, filling its place with the last. */
function takeAny(points: Point[], dice: Dice): Point {
  const index = dice.int(0, points.length - 1);
  const taken = points[index] as Point;
  points[index] = points.at(-1) as Point;
  points.pop();
  return taken;
}
