import type { Dice } from "../../core/dice.ts";
import type { Box, Point, Size } from "../../core/geometry.ts";
import { digCorridors } from "./corridors.ts";
import { Rock } from "./rock.ts";
import { digRooms } from "./rooms.ts";

/** One for each of three stairs, and one for a weapon and its guard. */
const LEAST_DEAD_ENDS = 4;

/** A floor with nothing in it yet. */
export interface Workings {
  rock: Rock;
  rooms: Box[];
  /** In no order. */
  deadEnds: Point[];
  /** The ends of corridors that open on to something else. */
  junctions: Point[];
}

/** Digs afresh until a floor has its share of rooms, and dead ends for all that needs one. */
export function dig(size: Size, dice: Dice): Workings {
  for (;;) {
    const rock = new Rock(size);
    const { knots, ends } = digCorridors(rock, dice);
    const rooms = digRooms(rock, knots, dice);
    const isDead = (end: Point) => rock.waysFrom(end).length === 1;
    const deadEnds = dice.shuffled(ends.filter(isDead));
    if (!rooms || deadEnds.length < LEAST_DEAD_ENDS) continue;
    return { rock, rooms, deadEnds, junctions: ends.filter((end) => !isDead(end)) };
  }
}
