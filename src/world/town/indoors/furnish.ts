import type { Style } from "../../../content/town/indoors/styles.ts";
import { indoorKindOf } from "../../../content/town/indoors/tiles.ts";
import type { Piece, Placement } from "../../../content/town/rooms/entry.ts";
import { SUNDRIES } from "../../../content/town/rooms/sundries.ts";
import { TOWN_ROOMS } from "../../../content/town/rooms.ts";
import type { Dice } from "../../../core/dice.ts";
import { type Box, cellsOf, contains, inset, type Point, plus } from "../../../core/geometry.ts";
import { type Spot, stamped } from "../../stamps.ts";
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

interface Site extends Spot, Box {
  rows: string[];
}

const TURNING: readonly Placement[] = ["head", "pews", "colonnade", "aisle", "counter"];
/** The columns and rows left clear round a piece that goes wherever there is space. */
const ELBOW_ROOM: Partial<Record<Placement, Point>> = {
  wall: { x: 1, y: 0 },
  side: { x: 0, y: 1 },
  loose: { x: 1, y: 1 },
};

/** A room is filled out with sundries until this share of its floor is taken. */
const LIVED_IN = 0.2;

export function furnish(job: Job): void {
  const { room, shell, dice } = job;
  const { pieces, floor } = TOWN_ROOMS[room.kind];
  for (const choice of pieces) {
    const piece = dice.pick([choice].flat());
    if (piece.at === "aisle") layAisle(job, piece);
    else placePiece(job, piece);
    if (piece.at === "counter") clearWayToCounter(job);
  }
  const cells = cellsOf(room);
  const isBare = () =>
    cells.filter((cell) => shell.kindAt(cell) !== "floor").length < cells.length * LIVED_IN;
  for (const piece of dice.shuffled(SUNDRIES[floor])) {
    if (isBare()) placePiece(job, piece);
  }
}

/** Every place that a piece might go, the best first, in the map's coordinates. */
function sitesFor({ room, dice }: Job, piece: Piece): Site[] {
  const rows = rowsOf(piece, room);
  const stamp = { width: rows[0]?.length ?? 0, height: rows.length };
  const slack = { x: room.width - stamp.width, y: room.height - stamp.height };
  if (slack.x < 0 || slack.y < 0) return [];
  const spots = SPOTS[piece.at]({ room, stamp, slack, gap: piece.gap ?? 1, dice });
  return spots.map((spot) => ({ ...spot, ...plus(room, spot), ...stamp, rows }));
}

function placePiece(job: Job, piece: Piece): void {
  const { shell, room, dice } = job;
  const margin = ELBOW_ROOM[piece.at];
  let left = margin ? countOf(piece, room) : (piece.count ?? Infinity);
  for (const site of sitesFor(job, piece)) {
    if (left === 0) return;
    if (margin && !isClear(job, inset(site, -margin.x, -margin.y))) continue;
    const fittings = stamped(site.rows, site).map((cell) => fittingOf(job, piece, cell));
    if (!dice.chance(piece.kept ?? 1) || shell.place(room, fittings)) left--;
  }
}

/** An aisle runs from the door until it meets something, and nothing is put on it afterwards. */
function layAisle(job: Job, piece: Piece): void {
  const { shell } = job;
  for (const site of sitesFor(job, piece)) {
    const cells = stamped(site.rows, site);
    if (cells.some((cell) => shell.kindAt(cell) !== "floor" || !shell.isOpen(cell))) return;
    for (const cell of cells) {
      shell.set(cell, indoorKindOf(cell.code));
      shell.keptClear.add(cell.x, cell.y);
    }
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
