/** A level cut up into wards, one for each room. Neighbours have a line of rock between them. */
import type { Dice } from "../../../../core/dice.ts";
import type { Box, Point, Size } from "../../../../core/geometry.ts";

const AXES = [
  { along: "x", length: "width", across: "y", breadth: "height" },
  { along: "y", length: "height", across: "x", breadth: "width" },
] as const;

/** The chance that a ward which could make two or three is left whole. */
const GREAT_WARD_CHANCE = 0.3;

/** Splits a box again and again, while both parts can be at least `least`. */
export function wardsOf(box: Box, least: Size, dice: Dice): Box[] {
  const slack = ({ length }: (typeof AXES)[number]) => (box[length] + 1) / (least[length] + 1);
  const possible = AXES.filter((axis) => slack(axis) >= 2);
  const isModest = AXES.every((axis) => slack(axis) < 3);
  if (possible.length === 0 || (isModest && dice.chance(GREAT_WARD_CHANCE))) return [box];
  const { along, length } = dice.pickBy(possible, slack);
  const first = dice.int(least[length], box[length] - least[length] - 1);
  return [
    { ...box, [length]: first },
    { ...box, [along]: box[along] + first + 1, [length]: box[length] - first - 1 },
  ].flatMap((part) => wardsOf(part, least, dice));
}

/** The cells between two wards, if the second is just east or south of the first. */
export function borderOf(first: Box, second: Box): Point[] {
  const cells: Point[] = [];
  for (const { along, length, across, breadth } of AXES) {
    const line = first[along] + first[length];
    if (second[along] !== line + 1) continue;
    const end = Math.min(first[across] + first[breadth], second[across] + second[breadth]);
    for (let at = Math.max(first[across], second[across]); at < end; at++) {
      cells.push({ x: 0, y: 0, [along]: line, [across]: at });
    }
  }
  return cells;
}
