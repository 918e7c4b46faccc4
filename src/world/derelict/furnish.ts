import { FURNISHINGS, type Piece, type Placement } from "../../content/furnishings.ts";
import { tileKindOf } from "../../content/tiles.ts";
import type { Dice } from "../../core/dice.ts";
import type { Point, Size } from "../../core/geometry.ts";
import { half, type Spot, spaced, stamped, withEast, withSouth } from "../stamps.ts";
import type { Room } from "./derelict.ts";
import type { Draft, Placing } from "./draft.ts";

/** `slack` is how much bigger the room is than the stamp. */
interface Fit {
  room: Room;
  stamp: Size;
  slack: Point;
  gap: number;
  /** How many columns are cut from the room's corners. */
  notch: number;
  dice: Dice;
}

/** Pillars would only crowd a room smaller than this. */
const HALL = { width: 13, height: 7 };

const SPOTS: Record<Placement, (fit: Fit) => Spot[]> = {
  centre: ({ slack }) => [{ x: half(slack.x), y: half(slack.y) }],
  quarters: ({ room, slack }) => {
    if (room.width < HALL.width || room.height < HALL.height) return [];
    const spot = { x: Math.round(slack.x * 0.25), y: Math.round(slack.y * 0.24) };
    return withSouth(withEast([spot], slack), slack);
  },
  corners: ({ slack, notch }) => withSouth(withEast([{ x: notch, y: 0 }], slack), slack),
  flanks: (fit) => withSouth(across(fit, 0, 0), fit.slack),
  ends: (fit) => withEast(down(fit, 0, 0), fit.slack),
  aft: (fit) => down(fit, 0, 0),
  fore: (fit) =>
    fit.stamp.height > 2 ? [{ x: fit.slack.x, y: half(fit.slack.y) }] : down(fit, fit.slack.x, 0),
  ranks: (fit) => down(fit, 0, 1).flatMap(({ y }) => across(fit, y, 1)),
  runner: (fit) =>
    fit.room.height % 2 === 1 && fit.room.width > fit.room.height
      ? across(fit, half(fit.slack.y), 0)
      : [],
  lanes: (fit) =>
    fit.room.height < 9
      ? []
      : withSouth(across(fit, half(fit.room.height) - 1 - fit.stamp.height, 0), fit.slack),
  scatter: ({ slack, dice }) => [{ x: dice.int(0, slack.x), y: dice.int(0, slack.y) }],
};

export function furnish(draft: Draft, room: Room, dice: Dice): void {
  for (const piece of dice.pick(FURNISHINGS[room.kind])) placePiece(draft, room, piece, dice);
}

function placePiece(draft: Draft, room: Room, piece: Piece, dice: Dice): void {
  const rows = piece.stamp.split(" ");
  const stamp = { width: rows[0]?.length ?? 0, height: rows.length };
  const slack = { x: room.width - stamp.width, y: room.height - stamp.height };
  if (slack.x < 0 || slack.y < 0) return;

  const notch = draft.roomAt(room.x, room.y) === room ? 0 : 2;
  for (const spot of SPOTS[piece.at]({ room, stamp, slack, notch, gap: piece.gap, dice })) {
    const placings = placingsOf(rows, { ...spot, x: room.x + spot.x, y: room.y + spot.y });
    if (dice.chance(piece.kept)) draft.place(room, placings);
  }
}

function placingsOf(rows: readonly string[], spot: Spot): Placing[] {
  return stamped(rows, spot).flatMap(({ x, y, code }) => {
    const kind = tileKindOf(code);
    return kind ? [{ x, y, kind }] : [];
  });
}

function across({ room, stamp, gap }: Fit, y: number, margin: number): Spot[] {
  return spaced(room.width, stamp.width, gap, margin).map((x) => ({ x, y }));
}

function down({ room, stamp }: Fit, x: number, margin: number): Spot[] {
  return spaced(room.height, stamp.height, 1, margin).map((y) => ({ x, y }));
}
