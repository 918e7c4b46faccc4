import type { Dice } from "../../core/dice.ts";
import { type Box, cellsOf, contains, inset, type Point } from "../../core/geometry.ts";
import { KNOT_SPACING } from "./corridors.ts";
import type { Rock } from "./rock.ts";

/** Knots along a side. With its walls, a room is 5 to 11 cells a side; most are middling or more. */
const SIDE_KNOTS = [2, 3, 3, 4, 4, 5, 5];
/** The share of a floor that its rooms cover, with their walls. */
const COVER = 0.45;
const TRIES_AT_A_KNOT = 2;

/**
 * Hollows rooms out over the corridors, so that each is joined to the rest, and hangs a door wherever
 * a corridor crosses a wall. Gives their floors; or nothing, if too few fit.
 */
export function digRooms(rock: Rock, knots: readonly Point[], dice: Dice): Box[] | undefined {
  const rooms: Box[] = [];
  const taken = new Uint8Array(rock.width * rock.height);
  let wanted = rock.width * rock.height * COVER;
  for (const knot of dice.shuffled(knots)) {
    const room = findRoom(rock, knot, taken, dice);
    if (!room) continue;
    rooms.push(room);
    const walled = inset(room, -1);
    for (const cell of cellsOf(walled)) {
      taken[rock.indexOf(cell)] = 1;
      if (contains(room, cell)) rock.put(cell, "floor");
      else if (rock.isOpen(cell)) rock.put(cell, "door");
    }
    wanted -= walled.width * walled.height;
    if (wanted <= 0) return rooms;
  }
  return undefined;
}

/** A room over a knot and clear of the others, though it may share a wall with one. */
function findRoom(rock: Rock, knot: Point, taken: Uint8Array, dice: Dice): Box | undefined {
  if (taken[rock.indexOf(knot)]) return undefined;
  for (let tries = 0; tries < TRIES_AT_A_KNOT; tries++) {
    const [x, width] = rollSpan(knot.x, dice);
    const [y, height] = rollSpan(knot.y, dice);
    const room = { x, y, width, height };
    if (!rock.holds(room) || !rock.holds({ x: x + width - 1, y: y + height - 1 })) continue;
    if (cellsOf(room).every((cell) => !taken[rock.indexOf(cell)])) return room;
  }
  return undefined;
}

/** The start and length of a side that takes in a knot. */
function rollSpan(over: number, dice: Dice): [start: number, length: number] {
  const gaps = dice.pick(SIDE_KNOTS) - 1;
  return [over - KNOT_SPACING * dice.int(0, gaps), KNOT_SPACING * gaps + 1];
}
