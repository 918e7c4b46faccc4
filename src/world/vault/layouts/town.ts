/** A walled town: a high street from the gate to the square, and lanes of houses on either hand. */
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
import { marginsIn, ovalIn } from "./shapes.ts";

/** With their walls. */
const HOUSE_WIDTH: Range = { min: 6, max: 12 };
const HOUSE_DEPTH: Range = { min: 4, max: 6 };
const LANE_WIDTH: Range = { min: 1, max: 2 };
/** How far each reaches from the middle of the town. */
const STREET_REACH = 1;
const SQUARE_REACH = { x: 7, y: 4 };
const USES = { house: 16, orchard: 2, pond: 1, ruin: 1 };
/** Of a ruin's stones. */
const FALLEN_CHANCE = 0.4;
const AJAR_CHANCE = 1 / 4;
/** A house at least this wide has two rooms. */
const TWO_ROOMS = 10;

/** A strip of lots, counted away from the middle of the town. */
interface Strip {
  from: number;
  length: number;
}

export function town(brief: Brief, dice: Dice): Plan {
  const draft = new Draft(brief);
  draft.wallIn(inset(draft.inside, -1));
  const heart = middleCellOf(draft.inside);
  const ground = inset(draft.inside, 1);

  for (const side of [-1, 1]) {
    for (const lot of lotsOn(side, ground, heart, dice))
      develop(draft, lot, side, brief.hasLava, dice);
  }
  adornSquare(draft, heart);
  const entrance = { x: draft.inside.x, y: heart.y };
  return { rows: draft.rows(), rooms: [], secrets: [], entrance, heart };
}

/** A tree in each corner, and a pillar further in from each. */
function adornSquare(draft: Draft, heart: Point): void {
  const square = boxAround(heart, SQUARE_REACH.x - 2, SQUARE_REACH.y - 2);
  for (const cell of cellsOf(square)) {
    const { x, y } = marginsIn(square, cell);
    if (y === 0 && x === 0) draft.put(cell, "tree");
    if (y === 0 && x === 3) draft.put(cell, "pillar");
  }
}

/** All the lots north (-1) or south (1) of the high street. */
function lotsOn(side: number, ground: Box, heart: Point, dice: Dice): Box[] {
  const down = (from: number) =>
    stripsTo(edgeOf(ground, "y", side), heart.y, from, HOUSE_DEPTH, dice);
  const across = (hand: number) =>
    stripsTo(edgeOf(ground, "x", hand), heart.x, SQUARE_REACH.x + 1, HOUSE_WIDTH, dice);
  const wings = [-1, 1].flatMap((hand) =>
    down(STREET_REACH + 1).flatMap((row) => across(hand).map((column) => lotAt(column, row))),
  );
  const facade = { from: heart.x - SQUARE_REACH.x + 2, length: 2 * SQUARE_REACH.x - 3 };
  return [...wings, ...down(SQUARE_REACH.y).map((row) => lotAt(facade, row))];
}

function edgeOf(box: Box, axis: "x" | "y", side: number): number {
  return side < 0 ? box[axis] : box[axis] + (axis === "x" ? box.width : box.height) - 1;
}

/** Strips with lanes between, from `gap` cells beyond the middle out to an edge. The last takes what is left. */
function stripsTo(edge: number, middle: number, gap: number, lengths: Range, dice: Dice): Strip[] {
  const reach = Math.abs(edge - middle);
  const strips: Strip[] = [];
  for (let near = gap; reach - near + 1 >= lengths.min; ) {
    const left = reach - near + 1;
    const lane = dice.roll(LANE_WIDTH);
    const mostWithAnother = Math.min(lengths.max, left - lane - lengths.min);
    const length = mostWithAnother < lengths.min ? left : dice.int(lengths.min, mostWithAnother);
    strips.push({ from: edge > middle ? middle + near : middle - near - length + 1, length });
    near += length + lane;
  }
  return strips;
}

function lotAt(column: Strip, row: Strip): Box {
  return { x: column.from, y: row.from, width: column.length, height: row.length };
}

function develop(draft: Draft, lot: Box, side: number, hasLava: boolean, dice: Dice): void {
  const use = dice.weighted(USES);
  const liquid = hasLava ? "lava" : "water";
  if (use === "orchard") plantOrchard(draft, lot);
  else if (use === "pond") for (const cell of ovalIn(lot)) draft.put(cell, liquid);
  else buildHouse(draft, lot, side, dice);
  if (use === "ruin") ruin(draft, lot, dice);
}

/** Its door faces the high street. */
function buildHouse(draft: Draft, lot: Box, side: number, dice: Dice): void {
  draft.wallIn(lot);
  const rooms = inset(lot, 1);
  const hang = (cell: Point) =>
    draft.put(cell, dice.chance(AJAR_CHANCE) ? "openDoor" : "closedDoor");
  const partition = lot.width >= TWO_ROOMS ? rooms.x + dice.int(3, rooms.width - 4) : null;
  if (partition !== null) {
    draft.fill({ ...rooms, x: partition, width: 1 }, "wallDown");
    hang({ x: partition, y: rooms.y + dice.int(0, rooms.height - 1) });
  }
  const front = cellsOf({ ...rooms, y: edgeOf(lot, "y", -side), height: 1 });
  hang(dice.pick(front.filter(({ x }) => x !== partition)));
}

function plantOrchard(draft: Draft, lot: Box): void {
  for (const cell of cellsOf(lot)) {
    if ((cell.x - lot.x) % 3 === 1 && (cell.y - lot.y) % 2 === 1) draft.put(cell, "tree");
  }
}

function ruin(draft: Draft, lot: Box, dice: Dice): void {
  for (const cell of cellsOf(lot)) {
    const isDoor = draft.at(cell) === "closedDoor" || draft.at(cell) === "openDoor";
    if (isDoor || dice.chance(FALLEN_CHANCE)) draft.put(cell, "floor");
  }
}
