import type { Dice } from "../../core/dice.ts";
import { type Box, type Point, type Size, stepsBetween } from "../../core/geometry.ts";
import { digCorridors } from "./corridors.ts";
import { Rock } from "./rock.ts";
import { digRooms } from "./rooms.ts";

/** No monster starts this near the stairs up. */
export const LANDING = 2;
/** How far in front of its weapon a guard may stand. */
const GUARD_REACH = 2;

/** A floor with nothing in it yet. */
export interface Workings {
  rock: Rock;
  rooms: Box[];
  /** The first is for the stairs up and the next two for those down. The rest are for weapons. */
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
    if (!rooms || !hasCache(deadEnds)) continue;
    return { rock, rooms, deadEnds, junctions: ends.filter((end) => !isDead(end)) };
  }
}

/** Whether, besides the stairs, there is a dead end whose guard is sure to be off the landing. */
function hasCache([up, , , ...caches]: readonly Point[]): boolean {
  return caches.some((cache) => up && stepsBetween(cache, up) > LANDING + GUARD_REACH);
}
