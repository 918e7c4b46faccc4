import type { Style } from "../../../content/town/indoors/styles.ts";
import { indoorKindOf } from "../../../content/town/indoors/tiles.ts";
import type { Piece, Placement } from "../../../content/town/rooms/entry.ts";
import { TOWN_ROOMS } from "../../../content/town/rooms.ts";
import type { Dice } from "../../../core/dice.ts";
import { type Box, cellsOf, contains, inset, type Point, plus } from "../../../core/geometry.ts";
import { stamped } from "../../stamps.ts";
import { transposed } from "./layout.ts";
import { type Entered, opposite } from "./openings.ts";
import type { Fitting, Shell } from "./shell.ts";
import { SPOTS } from "./spots.ts";

interface Job {
  shell: Shell;
  room: Entered;
  style: Style;
  dice: Dice;
}

const TURNING: readonly Placement[] = ["head", "pews", "colonnade", "aisle", "counter"];
/** The columns and rows left clear round a piece that goes wherever there is space. */
const ELBOW_ROOM: Partial<Record<Placement, Point>> = {
  wall: { x: 1, y: 0 },
  side: { x: 0, y: 1 },
  loose: { x: 1, y: 1 },
};

export function furnish(job: Job): void {
  for (const choice of TOWN_ROOMS[job.room.kind].pieces) {
    const piece = job.dice.pick([choice].flat());
    placePiece(job, piece);
    if (piece.at === "counter") clearWayToCounter(job);
  }
}

function placePiece(job: Job, piece: Piece): void {
  const { shell, room, dice } = job;
  const rows = rowsOf(piece, room);
  const stamp = { width: rows[0]?.length ?? 0, height: rows.length };
  const slack = { x: room.width - stamp.width, y: room.height - stamp.height };
  if (slack.x < 0 || slack.y < 0) return;

  const margin = ELBOW_ROOM[piece.at];
  let left = margin ? countOf(piece, room) : (piece.count ?? Infinity);
  for (const spot of SPOTS[piece.at]({ room, stamp, slack, gap: piece.gap ?? 1, dice })) {
    if (left === 0) return;
    const corner = plus(room, spot);
    if (margin && !isClear(job, inset({ ...corner, ...stamp }, -margin.x, -margin.y))) continue;
    const fittings = stamped(rows, { ...spot, ...corner }).map((cell) =>
      fittingOf(job, piece, cell),
    );
    if (!dice.chance(piece.kept ?? 1) || shell.place(room, fittings)) left--;
  }
}

function rowsOf({ at, stamp, turned }: Piece, room: Entered): string[] {
  if (room.heading.x === 0 || !TURNING.includes(at)) return stamp.split(" ");
  return turned?.split(" ") ?? transposed(stamp.split(" "));
}

function countOf({ count = 1 }: Piece, room: Entered): number {
  const { size } = TOWN_ROOMS[room.kind];
  const roominess = (room.width * room.height) / (size.width * size.height);
  return count === 1 ? 1 : Math.round(count * roominess);
}

function isClear({ shell, room }: Job, box: Box): boolean {
  return cellsOf(box).every((cell) => !contains(room, cell) || shell.isOpen(cell));
}

function fittingOf(
  { style, dice }: Job,
  piece: Piece,
  { x, y, code }: Point & { code: string },
): Fitting {
  if (code === "*") return { x, y, kind: style.keepsake };
  if (code === "&") return { x, y, kind: style.centrepiece };
  if (code !== "@") return { x, y, kind: indoorKindOf(code) };
  const role = dice.chance(piece.present ?? 1) ? piece.who : undefined;
  return { x, y, role, kind: piece.on ? indoorKindOf(piece.on) : undefined };
}

function clearWayToCounter({ shell, room }: Job): void {
  const back = opposite(room.heading);
  for (const keeper of shell.residents.filter(({ role }) => role === "keeper")) {
    for (let cell = plus(keeper, back); contains(room, cell); cell = plus(cell, back)) {
      shell.keptClear.add(cell.x, cell.y);
    }
  }
}
