/** What is added to a map once it is dug: a secret room, doors and points of interest. */
import type { Dice } from "../../core/dice.ts";
import { type Box, DIRECTIONS, inset, type Point } from "../../core/geometry.ts";
import { Cells } from "./cells.ts";
import { isSecretSize } from "./secrets.ts";

const SECRET_SIDES = { min: 2, max: 3 };
const SECRET_TRIES = 40;

/** Two doors, or two points of interest, are more steps apart than this. */
const SPACING = 2;

/** A door that can be walked round in this many steps would shut nothing. */
const SHORT_WAY = 12;

/** A small room in solid rock, with a single wall between it and somewhere open. */
export function siteSecretRoom(dice: Dice, open: Cells): Box | undefined {
  const width = dice.roll(SECRET_SIDES);
  const height = dice.roll(SECRET_SIDES);
  if (!isSecretSize(width * height, open.count())) return undefined;
  for (let tries = 0; tries < SECRET_TRIES; tries++) {
    const x = dice.int(1, open.width - 1 - width);
    const room = { x, y: dice.int(1, open.width - 1 - height), width, height };
    if (open.overlaps(inset(room, -1))) continue;
    const left = Math.max(0, x - 2);
    const across = { ...room, x: left, width: x + width + 2 - left };
    if (open.overlaps(across) || open.overlaps(inset(room, 0, -2))) return room;
  }
  return undefined;
}

/** Up to `count` doors, each between two walls, where a passage opens into somewhere wider. */
export function siteDoors(dice: Dice, open: Cells, count: number): Point[] {
  if (count === 0) return [];
  const wide = wideParts(open);
  const doorways = open.where((y) => {
    const [above, row, below] = [open.row(y - 1), open.row(y), open.row(y + 1)];
    const upright = above & below & ~((row << 1) | (row >> 1));
    const level = (row << 1) & (row >> 1) & ~(above | below);
    return row & (upright | level) & wide.beside(y);
  });
  return scatter(dice, doorways, count, (door) => !isBypassed(open, door));
}

/** Whether there is a short way round a door, as there is round a pillar. */
function isBypassed(open: Cells, { x, y }: Point): boolean {
  const step = open.has(x - 1, y) ? DIRECTIONS.east : DIRECTIONS.south;
  const shut = open.copy();
  shut.removeRound({ x, y }, 0);
  const reached = Cells.none(open.width);
  reached.addRow(y - step.y, 1 << (x - step.x));
  const top = Math.max(1, y - SHORT_WAY / 2);
  const bottom = Math.min(open.width - 2, y + SHORT_WAY / 2);
  for (let steps = 0; steps < SHORT_WAY; steps++) {
    let above = 0;
    for (let row = top; row <= bottom; row++) {
      const was = reached.row(row);
      reached.addRow(row, (above | reached.row(row + 1) | (was << 1) | (was >> 1)) & shut.row(row));
      above = was;
    }
  }
  return reached.has(x + step.x, y + step.y);
}

/** Up to `count` points of interest, in rooms rather than passages, and clear of the doors. */
export function sitePoints(dice: Dice, open: Cells, doors: Point[], count: number): Point[] {
  const wide = wideParts(open);
  const spots = wide.count() > 0 ? wide : open.copy();
  for (const door of doors) spots.removeRound(door, 1);
  return scatter(dice, spots, count);
}

/** The cells that are part of any open square of two by two. */
function wideParts(open: Cells): Cells {
  return open.where((y) => {
    const lefts = open.squares(y - 1) | open.squares(y);
    return lefts | (lefts << 1);
  });
}

function scatter(dice: Dice, spots: Cells, count: number, suits = (_: Point) => true): Point[] {
  const chosen: Point[] = [];
  while (chosen.length < count) {
    const spot = spots.pick(dice);
    if (!spot) break;
    const isChosen = suits(spot);
    if (isChosen) chosen.push(spot);
    spots.removeRound(spot, isChosen ? SPACING : 0);
  }
  return chosen;
}
