/** What is added to a map once it is dug: a secret room, doors and points of interest. */
import type { Dice } from "../../core/dice.ts";
import { type Box, DIRECTIONS, FOUR_WAYS, inset, type Point } from "../../core/geometry.ts";
import type { Bitboard } from "./bitboard.ts";
import { isSecretSize } from "./secrets.ts";

const SECRET_SIDES = { min: 2, max: 3 };
const SECRET_TRIES = 40;

/** Two doors, or two points of interest, are more steps apart than this. */
const SPACING = 2;

/** A door that can be walked round in this many steps shuts nothing. */
const SHORT_WAY = 14;

/** A small room in solid rock, with a single wall between it and somewhere open. */
export function siteSecretRoom(dice: Dice, open: Bitboard): Box | undefined {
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
export function siteDoors(dice: Dice, open: Bitboard, count: number): Point[] {
  if (count === 0) return [];
  const wide = wideParts(open);
  const doorways = open.where((y) => {
    const above = open.row(y - 1);
    const row = open.row(y);
    const below = open.row(y + 1);
    const upright = above & below & ~((row << 1) | (row >> 1));
    const level = (row << 1) & (row >> 1) & ~(above | below);
    return row & (upright | level) & wide.beside(y);
  });
  return scatter(dice, doorways, count, (door) => !isBypassed(open, door));
}

/** Whether there is a short way round a door, as there is when either post is a mere pillar. */
function isBypassed(open: Bitboard, door: Point): boolean {
  const way = open.has(door.x, door.y - 1) ? 0 : 1;
  return leadsRound(open, door, way) || leadsRound(open, door, way + 2);
}

/** Whether walking on from a door, right hand on the wall, soon comes back to it from behind. */
function leadsRound(open: Bitboard, door: Point, ahead: number): boolean {
  let { x, y } = door;
  let way = ahead;
  for (let steps = 0; steps < SHORT_WAY; steps++) {
    while (!open.has(x + stepOf(way).x, y + stepOf(way).y)) way--;
    x += stepOf(way).x;
    y += stepOf(way).y;
    if (x === door.x && y === door.y) return stepOf(way) === stepOf(ahead);
    way++;
  }
  return false;
}

/** The step that is so many right turns from north. */
function stepOf(turns: number): Point {
  return FOUR_WAYS[turns & 3] ?? DIRECTIONS.north;
}

/** Up to `count` points of interest, in rooms rather than passages, and clear of the doors. */
export function sitePoints(dice: Dice, open: Bitboard, doors: Point[], count: number): Point[] {
  const wide = wideParts(open);
  const spots = wide.count() > 0 ? wide : open.copy();
  for (const door of doors) spots.removeRound(door, 1);
  return scatter(dice, spots, count);
}

/** The cells that are part of any open square of two by two. */
function wideParts(open: Bitboard): Bitboard {
  return open.where((y) => {
    const lefts = open.squares(y - 1) | open.squares(y);
    return lefts | (lefts << 1);
  });
}

function scatter(dice: Dice, spots: Bitboard, count: number, suits = (_: Point) => true): Point[] {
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
