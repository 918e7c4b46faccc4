/** A pillared approach with chapels off it, and at its end a great round hall with a dais. */
import type { Dice, Range } from "../../../core/dice.ts";
import {
  type Box,
  boxAround,
  cellsOf,
  inset,
  middleCellOf,
  type Point,
} from "../../../core/geometry.ts";
import { Draft } from "./draft.ts";
import type { Brief, Plan } from "./layout.ts";
import { ovalIn } from "./shapes.ts";
import { faceWalls } from "./walls.ts";

/** The most that the hall reaches from its middle, and the longest approach. */
const HALL_REACH = { x: 17, y: 9 };
const LONGEST_NAVE = 60;
const NAVE_REACH = 2;
const CHAPEL_WIDTH = 5;
const CHAPEL_DEPTH: Range = { min: 3, max: 5 };
const CHAPEL_SPACING = 8;

export function lair(brief: Brief, dice: Dice): Plan {
  const draft = new Draft(brief);
  const { inside } = draft;
  const across = Math.min(HALL_REACH.x, Math.floor(inside.width / 3));
  const down = Math.min(HALL_REACH.y, Math.floor((inside.height - 1) / 2));
  const naveLength = Math.min(LONGEST_NAVE, inside.width - 2 * across - 1);
  const west = inside.x + Math.floor((inside.width - naveLength - 2 * across - 1) / 2);
  const entrance = { x: west, y: middleCellOf(inside).y - 1 + (inside.height % 2) };
  const heart = { x: west + naveLength + across, y: entrance.y };

  digNave(draft, entrance, naveLength, dice);
  digHall(draft, boxAround(heart, across, down), brief.hasLava);
  faceWalls(draft);
  return { rows: draft.rows(), rooms: [], secrets: [], entrance, heart };
}

/** Its last cell is the hall's door. */
function digNave(draft: Draft, { x: west, y }: Point, length: number, dice: Dice): void {
  const door = { x: west + length - 1, y };
  draft.fill(
    { x: west, y: y - NAVE_REACH, width: length - 1, height: 2 * NAVE_REACH + 1 },
    "floor",
  );
  draft.put(door, "closedDoor");
  for (let x = west + 2; x < door.x - 2; x += CHAPEL_SPACING / 2) {
    for (const side of [-1, 1]) draft.put({ x, y: y + side }, "pillar");
  }
  for (let x = west + 4; x + CHAPEL_WIDTH < door.x; x += CHAPEL_SPACING) {
    const depth = dice.roll(CHAPEL_DEPTH);
    for (const side of [-1, 1])
      digChapel(draft, { x, y: y + side * (NAVE_REACH + 1) }, side, depth);
  }
}

function digChapel(draft: Draft, door: Point, side: number, depth: number): void {
  const x = door.x - Math.floor(CHAPEL_WIDTH / 2);
  const y = side < 0 ? door.y - depth : door.y + 1;
  draft.fill({ x, y, width: CHAPEL_WIDTH, height: depth }, "floor");
  draft.put(door, "closedDoor");
}

/** The dais is ringed by a moat with four causeways, or without lava by a grove of pillars. */
function digHall(draft: Draft, hall: Box, hasLava: boolean): void {
  const middle = middleCellOf(hall);
  const moat = inset(hall, 5, 3);
  for (const cell of ovalIn(hall)) draft.put(cell, "floor");
  for (const cell of ovalIn(moat)) {
    const isColumn = (cell.x - middle.x) % 2 === 0 && (cell.y - middle.y) % 2 === 0;
    if (hasLava || isColumn) draft.put(cell, hasLava ? "lava" : "pillar");
  }
  const causeways = [
    { ...moat, y: middle.y, height: 1 },
    { ...moat, x: middle.x - 1, width: 3 },
  ];
  for (const cell of [...ovalIn(inset(moat, 3, 2)), ...causeways.flatMap(cellsOf)]) {
    draft.put(cell, "floor");
  }
}
