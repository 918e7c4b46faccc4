/** One maze, with a few clearings to steer by, and a chamber as far as can be from the way in. */
import type { Dice } from "../../../core/dice.ts";
import {
  type Box,
  boxAround,
  cellsOf,
  FOUR_WAYS,
  middleCellOf,
  type Point,
} from "../../../core/geometry.ts";
import { clamp, mostBy } from "../../../core/numbers.ts";
import { DistanceMap } from "../../../core/paths.ts";
import { Draft } from "./draft.ts";
import type { Brief, Plan } from "./layout.ts";
import { digMaze } from "./maze.ts";
import { faceWalls } from "./walls.ts";

const CELLS_A_CLEARING = 400;
const HEART_REACH = 2;

export function labyrinth(brief: Brief, dice: Dice): Plan {
  const draft = new Draft(brief);
  digMaze(draft, draft.inside, dice);
  const passages = draft.allOf("passage");
  for (const cell of passages) draft.put(cell, "floor");
  const junctions = passages.filter(({ x, y }) => x % 2 === 1 && y % 2 === 1);
  const last = junctions.at(-1) ?? draft.inside;

  for (let left = (brief.width * brief.height) / CELLS_A_CLEARING; left >= 1; left--) {
    const { x, y } = dice.pick(junctions);
    const corner = { x: Math.min(x, last.x - 2), y: Math.min(y, last.y - 2) };
    draft.fill({ ...corner, width: 3, height: 3 }, "floor");
  }

  const chamber = chamberAt(dice.pick(junctions), last);
  draft.fill(chamber, "floor");
  const heart = middleCellOf(chamber);
  const entrance = farthestFrom(heart, draft);
  faceWalls(draft);
  return { rows: draft.rows(), rooms: [], secrets: [], entrance, heart };
}

function chamberAt({ x, y }: Point, last: Point): Box {
  const within = (value: number, most: number) => clamp(value, 1 + HEART_REACH, most - HEART_REACH);
  return boxAround({ x: within(x, last.x), y: within(y, last.y) }, HEART_REACH);
}

function farthestFrom(source: Point, draft: Draft): Point {
  const isOpen = (x: number, y: number) => draft.at({ x, y }) === "floor";
  const steps = new DistanceMap(draft.size, source, { ways: FOUR_WAYS, isOpen });
  const floor = cellsOf(draft.inside).filter(({ x, y }) => isOpen(x, y));
  return mostBy(floor, (cell) => steps.at(cell));
}
