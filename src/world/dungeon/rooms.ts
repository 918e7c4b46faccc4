/** Rectangular rooms, joined by straight or L-shaped halls. */
import type { Dice, Range } from "../../core/dice.ts";
import { type Box, inset, type Point } from "../../core/geometry.ts";
import { leastBy } from "../../core/numbers.ts";
import { Bitboard } from "./bitboard.ts";

/** For each cell of the map's width. */
const ROOM_TRIES = 2.2;
const HALL_TRIES = 4;

/** One more hall, which makes a loop, is tried for every so many rooms. */
const ROOMS_A_LOOP = 3;

/** A map with less of its inside open than this is dug again. */
const LEAST_OPEN = 0.3;

/** Below this width there is space for a second room only if it may be a closet. */
const CRAMPED = 8;
/** From this width, no room is a mere two cells across. */
const SPACIOUS = 14;

export function digRooms(dice: Dice, width: number): Bitboard {
  const least = LEAST_OPEN * (width - 2) * (width - 2);
  for (;;) {
    const { open, rooms } = attempt(dice, width);
    if (rooms.length > 1 && open.count() >= least) return open;
  }
}

function attempt(dice: Dice, width: number): { open: Bitboard; rooms: Box[] } {
  const sides = sidesFor(width);
  const rooms = [rollRoom(dice, width, { min: Math.max(2, sides.min), max: sides.max })];
  let open = Bitboard.none(width);
  for (const room of rooms) open.add(room);

  for (let tries = 0; tries < width * ROOM_TRIES; tries++) {
    const room = rollRoom(dice, width, sides);
    if (room.width * room.height === 1 || open.overlaps(inset(room, -1))) continue;
    const withRoom = open.copy();
    withRoom.add(room);
    const joined = withHall(dice, withRoom, room, nearest(rooms, room));
    if (!joined) continue;
    open = joined;
    rooms.push(room);
  }
  for (let loops = Math.floor(rooms.length / ROOMS_A_LOOP); loops > 0; loops--) {
    const room = dice.pick(rooms);
    const farOff = rooms.filter((other) => other !== room && dice.chance(0.5));
    if (farOff.length > 0) open = withHall(dice, open, room, nearest(farOff, room)) ?? open;
  }
  return { open, rooms };
}

function sidesFor(width: number): Range {
  const max = 2 + Math.floor(width / 4);
  if (width < CRAMPED) return { min: 1, max };
  return { min: width < SPACIOUS ? 2 : 3, max };
}

function rollRoom(dice: Dice, mapWidth: number, sides: Range): Box {
  const width = dice.roll(sides);
  const height = dice.roll(sides);
  const x = dice.int(1, mapWidth - 1 - width);
  return { x, y: dice.int(1, mapWidth - 1 - height), width, height };
}

/** By the straight steps between their middles. */
function nearest(rooms: readonly Box[], to: Box): Box {
  const away = (room: Box) =>
    Math.abs(2 * (room.x - to.x) + room.width - to.width) +
    Math.abs(2 * (room.y - to.y) + room.height - to.height);
  return leastBy(rooms, away);
}

/** The map with a hall between two rooms, if a tidy one can be found. */
function withHall(dice: Dice, open: Bitboard, from: Box, to: Box): Bitboard | undefined {
  for (let tries = 0; tries < HALL_TRIES; tries++) {
    const start = spotIn(dice, from);
    const end = spotIn(dice, to);
    const bend = dice.chance(0.5) ? { x: start.x, y: end.y } : { x: end.x, y: start.y };
    const dug = open.copy();
    dug.add(stretch(start, bend));
    dug.add(stretch(bend, end));
    if (isTidy(open, dug, stretch(start, end))) return dug;
  }
  return undefined;
}

/** A tidy hall is one cell wide all the way: it shaves no wall, and grazes no corner. */
function isTidy(before: Bitboard, after: Bitboard, hall: Box): boolean {
  for (let y = hall.y - 1; y < hall.y + hall.height; y++) {
    if (after.squares(y) !== before.squares(y) || after.corners(y) !== 0) return false;
  }
  return true;
}

function spotIn(dice: Dice, { x, y, width, height }: Box): Point {
  return { x: dice.int(x, x + width - 1), y: dice.int(y, y + height - 1) };
}

function stretch(a: Point, b: Point): Box {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x) + 1,
    height: Math.abs(a.y - b.y) + 1,
  };
}
