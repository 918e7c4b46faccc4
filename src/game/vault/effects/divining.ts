/** Effects that show the level: detection, mapping and light. */
import { ITEM_CLASSES, type ItemClass } from "../../../content/vault/rules.ts";
import { isClearCode, TERRAIN } from "../../../content/vault/terrain.ts";
import {
  boundsOf,
  byReadingOrder,
  cellsBeside,
  cellsOf,
  type Point,
  pointOf,
} from "../../../core/geometry.ts";
import { isMagic } from "../../../world/vault/items.ts";
import type { Level, Lying } from "../../../world/vault/types.ts";
import { codeAt, roomAt } from "../ground.ts";
import { has } from "../hero/conditions.ts";
import { chartCell, revealSecret, sense } from "../sight.ts";
import { classOf } from "../state.ts";
import type { Turn } from "../turn.ts";
import type { Use } from "../wiring.ts";
import { feel } from "./magic.ts";

export function detectMagic(turn: Turn): void {
  const { things, creatures } = turn.floor;
  const carried = creatures.flatMap(({ x, y, carried }) => carried.map((item) => ({ x, y, item })));
  const found = [...things, ...carried].filter(({ item }) => isMagic(turn.pack, item));
  mark(turn, found, []);
}

/** With no classes named, it finds everything. */
export function detect(turn: Turn, { call }: Use): void {
  const classes = ITEM_CLASSES.filter(
    (name) => call.words.length === 0 || call.words.includes(name),
  );
  const found = turn.floor.things.filter(({ item }) => classes.includes(classOf(turn, item)));
  mark(turn, found, classes);
}

/** Where sight goes by rooms it leaves out bare floor, so that those yet to be visited stand out. */
export function magicMapping(turn: Turn): void {
  const { floor } = turn;
  for (const secret of [...floor.secrets]) revealSecret(floor, secret);
  for (const trap of floor.traps) {
    trap.isFound = true;
    chartCell(floor, trap);
  }
  for (const cell of cellsOf(boundsOf(floor))) {
    const isCharted =
      turn.pack.rules.sight === "rooms"
        ? codeAt(floor.rows, cell) !== TERRAIN.floor
        : bordersOnSpace(floor, cell);
    if (isCharted) chartCell(floor, cell);
  }
  feel(turn, "mapped");
}

function bordersOnSpace({ rows }: Level, cell: Point): boolean {
  const around = [cell, ...cellsBeside(cell)];
  return around.some((near) => isClearCode(codeAt(rows, near)));
}

export function light(turn: Turn): void {
  const room = roomAt(turn.floor, turn.hero);
  const wasDark = room !== undefined && !room.isMaze && !room.isLit;
  if (wasDark) room.isLit = true;
  if (!has(turn, "blind")) feel(turn, wasDark ? "roomLit" : "glow");
}

/** Cells are told in reading order, which says nothing of what lies on each. */
function mark(turn: Turn, found: readonly Lying[], classes: ItemClass[]): void {
  if (found.length === 0) return;
  const inOrder = found.toSorted(byReadingOrder);
  for (const lying of inOrder) sense(turn.floor, lying, lying.item);
  turn.tell({ type: "detected", classes, cells: inOrder.map(pointOf) });
}
