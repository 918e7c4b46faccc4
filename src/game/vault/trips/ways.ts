/** Finding a way by the chart alone. */
import { isWayCode, TERRAIN, UNCHARTED } from "../../../content/vault/terrain.ts";
import { CellSet } from "../../../core/cell-set.ts";
import { EIGHT_WAYS, type Point } from "../../../core/geometry.ts";
import { Flood } from "../../../core/paths.ts";
import { clearsCorners, codeAt } from "../ground.ts";
import type { VaultView } from "../view.ts";

interface Daring {
  /** Walks over known traps, and through creatures. */
  traps?: boolean;
  creatures?: boolean;
  /** Takes uncharted cells for floor. */
  unknown?: boolean;
}

/** The hero's walks from where they stand, opening doors. */
export function reach(view: VaultView, daring: Daring = {}): Flood {
  const rows = daring.unknown
    ? view.rows.map((row) => row.replaceAll(UNCHARTED, TERRAIN.floor))
    : view.rows;
  const avoided = new CellSet(view);
  for (const { x, y } of daring.traps ? [] : view.traps) avoided.add(x, y);
  for (const { x, y } of daring.creatures ? [] : view.creatures) avoided.add(x, y);
  return new Flood(view, view.hero, {
    ways: EIGHT_WAYS,
    isOpen: (x, y) => isWayCode(rows[y]?.[x] ?? UNCHARTED) && !avoided.has(x, y),
    clearsCorners: (from, step) => clearsCorners(rows, view.diagonals, from, step),
  });
}

/** Each cell in turn to the nearest goal: empty if it is underfoot, undefined if there is none. */
export function wayTo(
  view: VaultView,
  isGoal: (cell: Point) => boolean,
  daring?: Daring,
): Point[] | undefined {
  return reach(view, daring).wayTo(isGoal);
}

/** A doorway, with or without a door in it. */
export function isDoorAt(view: VaultView, cell: Point): boolean {
  const code = chartedAt(view, cell);
  return code === TERRAIN.doorway || code === TERRAIN.openDoor || code === TERRAIN.closedDoor;
}

/** Off the map, all is rock. */
export function chartedAt({ rows }: VaultView, cell: Point): string {
  return codeAt(rows, cell);
}
