/** Where each kind of placement would put a stamp, counted from the room's top left. */
import type { Placement } from "../../../content/town/rooms/entry.ts";
import type { Dice } from "../../../core/dice.ts";
import { cellsOf, type Point, type Size } from "../../../core/geometry.ts";
import { half, type Spot, spaced, withEast, withSouth } from "../../stamps.ts";
import type { Entered } from "./openings.ts";

/** `slack` is how much bigger the room is than the stamp. */
export interface Fit {
  room: Entered;
  stamp: Size;
  slack: Point;
  gap: number;
  dice: Dice;
}

/** Distances in a room that runs north and south, and in one that runs east and west. */
const LENGTHWISE = {
  tall: { toCounter: 4, behindCounter: 1, aisle: 3, pewGap: 1, pillarGap: 2, toPillar: 2 },
  wide: { toCounter: 10, behindCounter: 2, aisle: 2, pewGap: 2, pillarGap: 5, toPillar: 1 },
};

export const SPOTS: Record<Placement, (fit: Fit) => Spot[]> = {
  head: (fit) => [facing(fit, half(spare(fit).across), 0)],
  aisle: (fit) =>
    upTo(spare(fit).along)
      .reverse()
      .map((along) => facing(fit, half(spare(fit).across), along)),
  counter: (fit) => {
    const { across, along, toCounter, behindCounter } = spare(fit);
    return [facing(fit, half(across), Math.max(behindCounter, along - toCounter))];
  },
  pews: (fit) => {
    const { across, along, breadth, aisle, pewGap } = spare(fit);
    const besideAisle = half(across + breadth) - aisle - breadth + 1;
    return pairs(fit, besideAisle, spaced(along + 1, 1, pewGap, 1).reverse());
  },
  colonnade: (fit) => {
    const { along, pillarGap, toPillar } = spare(fit);
    return pairs(fit, toPillar, spaced(along + 1, 1, pillarGap, 1));
  },
  centre: ({ slack }) => [{ x: half(slack.x), y: half(slack.y) }],
  corners: ({ slack }) => withSouth(withEast([{ x: 0, y: 0 }], slack), slack),
  flanks: (fit) => withSouth(alongNorth(columnsOf(fit, 0)), fit.slack),
  ends: (fit) => withEast(alongWest(rowsOf(fit, 0)), fit.slack),
  ranks: (fit) => rowsOf(fit, 1).flatMap((y) => columnsOf(fit, 1).map((x) => ({ x, y }))),
  wall: ({ slack, dice }) => dice.shuffled(withSouth(alongNorth(upTo(slack.x)), slack)),
  side: ({ slack, dice }) => dice.shuffled(withEast(alongWest(upTo(slack.y)), slack)),
  loose: ({ slack, dice }) =>
    dice.shuffled(cellsOf({ x: 1, y: 1, width: slack.x - 1, height: slack.y - 1 })),
};

/** The slack across the way that a room is entered and along it, and the stamp's breadth. */
function spare({ room, slack, stamp }: Fit) {
  return room.heading.x === 0
    ? { ...LENGTHWISE.tall, across: slack.x, along: slack.y, breadth: stamp.width }
    : { ...LENGTHWISE.wide, across: slack.y, along: slack.x, breadth: stamp.height };
}

/** The spot that is some way across the room, and some way back from its head. */
function facing(
  { room: { heading }, slack }: Fit,
  across: number,
  back: number,
  isMirrored = false,
): Spot {
  return heading.x === 0
    ? {
        x: across,
        y: heading.y < 0 ? back : slack.y - back,
        flipX: isMirrored,
        flipY: heading.y > 0,
      }
    : {
        x: heading.x < 0 ? back : slack.x - back,
        y: across,
        flipX: heading.x > 0,
        flipY: isMirrored,
      };
}

function pairs(fit: Fit, across: number, distances: number[]): Spot[] {
  return distances.flatMap((back) => [
    facing(fit, across, back),
    facing(fit, spare(fit).across - across, back, true),
  ]);
}

function alongNorth(columns: number[]): Spot[] {
  return columns.map((x) => ({ x, y: 0 }));
}

function alongWest(rows: number[]): Spot[] {
  return rows.map((y) => ({ x: 0, y }));
}

function columnsOf({ room, stamp, gap }: Fit, margin: number): number[] {
  return spaced(room.width, stamp.width, gap, margin);
}

function rowsOf({ room, stamp }: Fit, margin: number): number[] {
  return spaced(room.height, stamp.height, 1, margin);
}

function upTo(last: number): number[] {
  return Array.from({ length: last + 1 }, (_, index) => index);
}
