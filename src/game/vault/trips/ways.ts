/** Finding a way by the chart alone. */
import { isWayCode, TERRAIN, UNCHARTED } from "../../../content/vault/terrain.ts";
import { EIGHT_WAYS, type Point, pointOf } from "../../../core/geometry.ts";
import { clearsCorners } from "../ground.ts";
import type { VaultView } from "../view.ts";

interface Daring {
  /** Walks over known traps, and through creatures. */
  traps?: boolean;
  creatures?: boolean;
  /** Takes uncharted cells for floor. */
  unknown?: boolean;
}

/** A cell that can be walked to, and the one before it on the shortest way there. */
export interface Reached extends Point {
  steps: number;
  before: Reached | null;
}

/** Every cell that the hero can walk to, opening doors, nearest first from the one underfoot. */
export function* reach(view: VaultView, daring: Daring = {}): Generator<Reached> {
  const { width, height, diagonals } = view;
  const rows = daring.unknown
    ? view.rows.map((row) => row.replaceAll(UNCHARTED, TERRAIN.floor))
    : view.rows;
  const isTaken = new Uint8Array(width * height);
  const avoided = [
    ...(daring.traps ? [] : view.traps),
    ...(daring.creatures ? [] : view.creatures),
  ];
  for (const { x, y } of [view.hero, ...avoided]) isTaken[y * width + x] = 1;

  const queue: Reached[] = [{ ...pointOf(view.hero), steps: 0, before: null }];
  for (const cell of queue) {
    yield cell;
    for (const step of EIGHT_WAYS) {
      const x = cell.x + step.x;
      const y = cell.y + step.y;
      if (isTaken[y * width + x] || !isWayCode(rows[y]?.[x] ?? UNCHARTED)) continue;
      if (!clearsCorners(rows, diagonals, cell, step)) continue;
      isTaken[y * width + x] = 1;
      queue.push({ x, y, steps: cell.steps + 1, before: cell });
    }
  }
}

/** Each cell in turn to the nearest goal: empty if it is underfoot, undefined if there is none. */
export function wayTo(
  view: VaultView,
  isGoal: (cell: Point) => boolean,
  daring?: Daring,
): Point[] | undefined {
  for (const cell of reach(view, daring)) if (isGoal(cell)) return cellsTo(cell);
  return undefined;
}

export function cellsTo(goal: Reached): Point[] {
  const cells: Point[] = [];
  for (let cell = goal; cell.before; cell = cell.before) cells.push(pointOf(cell));
  return cells.reverse();
}

/** A doorway, with or without a door in it. */
export function isDoorAt(view: VaultView, cell: Point): boolean {
  const code = chartedAt(view, cell);
  return code === TERRAIN.doorway || code === TERRAIN.openDoor || code === TERRAIN.closedDoor;
}

/** Off the map, all is rock. */
export function chartedAt({ rows }: VaultView, { x, y }: Point): string {
  return rows[y]?.[x] ?? TERRAIN.rock;
}
