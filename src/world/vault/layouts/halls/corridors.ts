/** The ways between a hall's rooms, and their doors. */
import type { Dice } from "../../../../core/dice.ts";
import {
  type Box,
  contains,
  DIRECTIONS,
  FOUR_WAYS,
  middleCellOf,
  type Point,
  plus,
} from "../../../../core/geometry.ts";
import type { Draft } from "../draft.ts";
import { borderOf } from "./wards.ts";

const DOORS = { closedDoor: 6, openDoor: 1, floor: 2 };

/** A room's floor, and the ward that it stands in. */
export interface Chamber {
  ward: Box;
  box: Box;
  exits: Point[];
}

interface Link {
  ends: [Chamber, Chamber];
  border: Point[];
}

/** Joins all the chambers by a random tree (Kruskal's), and other neighbours by chance. */
export function digCorridors(draft: Draft, chambers: Chamber[], loops: number, dice: Dice): void {
  const groups = new Map(chambers.map((chamber) => [chamber, [chamber]]));
  for (const link of dice.shuffled(linksAmong(chambers))) {
    const [first = [], second = []] = link.ends.map((end) => groups.get(end));
    if (first === second && !dice.chance(loops)) continue;
    digLink(draft, link, dice);
    if (first === second) continue;
    first.push(...second);
    for (const chamber of second) groups.set(chamber, first);
  }
  for (const exit of chambers.flatMap(({ exits }) => exits)) {
    if (isDoorFrame(draft, exit)) draft.put(exit, dice.weighted(DOORS));
  }
  for (const cell of draft.allOf("passage")) draft.put(cell, "floor");
}

function linksAmong(chambers: Chamber[]): Link[] {
  return chambers.flatMap((first) =>
    chambers.flatMap((second): Link[] => {
      const border = borderOf(first.ward, second.ward);
      return border.length > 0 ? [{ ends: [first, second], border }] : [];
    }),
  );
}

/** Through the border where it can go straight into the most rooms. */
function digLink(draft: Draft, { ends, border }: Link, dice: Dice): void {
  const facing = ({ x, y }: Point) =>
    ends.filter(({ box }) => contains(box, { x, y: box.y }) || contains(box, { x: box.x, y }))
      .length;
  const most = Math.max(...border.map(facing));
  const gate = dice.pick(border.filter((cell) => facing(cell) === most));
  for (const end of ends) end.exits.push(digInto(draft, end, gate));
}

/** Straight in from the gate, then towards the room's middle. Returns the cell where it opens. */
function digInto(draft: Draft, { ward, box }: Chamber, gate: Point): Point {
  const middle = middleCellOf(box);
  const isFloor = (cell: Point) => contains(box, cell) && draft.at(cell) === "floor";
  const isFromSide = gate.x < ward.x || gate.x >= ward.x + ward.width;
  let here = gate;
  for (;;) {
    draft.put(here, "passage");
    if (FOUR_WAYS.some((step) => isFloor(plus(here, step)))) return here;
    const x = Math.sign(middle.x - here.x);
    const y = Math.sign(middle.y - here.y);
    const isAcross = isFromSide ? x !== 0 : y === 0;
    here = plus(here, isAcross ? { x, y: 0 } : { x: 0, y });
  }
}

/** With rock on two opposite sides, and no door or rock on the others. */
function isDoorFrame(draft: Draft, cell: Point): boolean {
  const { north, south, east, west } = DIRECTIONS;
  const beyond = (step: Point) => draft.at(plus(cell, step));
  const isRock = (step: Point) => beyond(step) === "rock";
  const isClear = (step: Point) => beyond(step) === "floor" || beyond(step) === "passage";
  const frames = (jambs: Point[], sides: Point[]) => jambs.every(isRock) && sides.every(isClear);
  return frames([north, south], [east, west]) || frames([east, west], [north, south]);
}
