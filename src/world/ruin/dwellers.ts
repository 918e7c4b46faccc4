import { MONSTERS, type MonsterKind } from "../../content/monsters.ts";
import type { Habitat } from "../../content/ruins/habitats.ts";
import { TILES } from "../../content/tiles.ts";
import { CellSet } from "../../core/cell-set.ts";
import type { Dice } from "../../core/dice.ts";
import { boxAround, cellsOf, isAmong, type Point } from "../../core/geometry.ts";
import type { DistanceMap } from "../../core/paths.ts";
import { castSight } from "../../core/sight.ts";
import { namesOf } from "../../core/tables.ts";
import type { Contents } from "../derelict/derelict.ts";
import type { Dig } from "./dig.ts";

/** The threat in a ruin of `USUAL_CELLS`, by danger. It grows as the square root of the floor. */
const THREAT_BY_DANGER = [13, 18, 25, 35, 48];
const USUAL_CELLS = 800;
/** Nothing waits within this many steps of the stair, nor in sight of it within a lamp's reach. */
const SAFE_STEPS = 9;
const SAFE_SIGHT = 20;
/** The share of groups that are posted by a dais. */
const GUARD_CHANCE = 0.4;
/** Each group of a kind makes another of that kind this much less likely. */
const REPEAT_PENALTY = 0.6;

export interface Grounds {
  dig: Dig;
  stair: Point;
  daises: readonly Point[];
  danger: number;
}

interface Survey extends Grounds {
  /** From the stair. */
  steps: DistanceMap;
  /** The ground that can be walked to without finding a secret door. */
  floor: readonly Point[];
}

/** Spends the ruin's budget on groups of monsters. */
export function placeDwellers(survey: Survey, habitat: Habitat, dice: Dice): Contents["monsters"] {
  const { dig, daises, danger, steps, floor } = survey;
  const monsters: Contents["monsters"] = [];
  const lairs = lairsOf(survey);
  if (lairs.length === 0) return monsters;
  const lairCells = CellSet.of(dig, lairs);
  const isVacant = (cell: Point) => lairCells.has(cell.x, cell.y) && !isAmong(cell, monsters);
  const posts = daises.filter((dais) => steps.at(dais) < Infinity);
  const kinds = namesOf(habitat.dwellers).filter((kind) => MONSTERS[kind].minDanger <= danger);
  const weights: Partial<Record<MonsterKind, number>> = { ...habitat.dwellers };
  let budget = (THREAT_BY_DANGER[danger - 1] ?? 0) * Math.sqrt(floor.length / USUAL_CELLS);
  while (budget > 0) {
    const kind = dice.pickBy(kinds, (each) => weights[each] ?? 0);
    weights[kind] = Math.max(1, (weights[kind] ?? 0) * REPEAT_PENALTY);
    const isGuard = posts.length > 0 && dice.chance(GUARD_CHANCE);
    const middle = dice.pick(isGuard ? posts : lairs);
    const near = cellsOf(boxAround(middle, 2, 1)).filter(isVacant);
    const group = dice.shuffled(near).slice(0, dice.roll(MONSTERS[kind].group));
    for (const cell of group) monsters.push({ ...cell, kind });
    budget -= Math.max(1, group.length * MONSTERS[kind].threat);
  }
  return monsters;
}

/** The cells where a monster may wait. */
function lairsOf(survey: Survey): Point[] {
  const { dig, steps, floor } = survey;
  const overlooked = inSightOfStair(survey);
  return floor.filter(
    ({ x, y }) => steps.at({ x, y }) > SAFE_STEPS && dig.isGround(x, y) && !overlooked.has(x, y),
  );
}

function inSightOfStair({ dig, stair }: Grounds): CellSet {
  const seen = new CellSet(dig);
  const isOpaque = (x: number, y: number) => TILES[dig.kindAt(x, y)].opaque;
  for (const cell of cellsOf(boxAround(stair, 1))) {
    if (dig.isOpen(cell.x, cell.y)) castSight(cell, SAFE_SIGHT, isOpaque, (x, y) => seen.add(x, y));
  }
  return seen;
}
