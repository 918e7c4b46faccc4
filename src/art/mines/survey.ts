import type { CellSet } from "../../core/cell-set.ts";
import { EIGHT_WAYS } from "../../core/geometry.ts";
import { CHART, sightOf } from "../../game/mines/chart.ts";
import type { MineView } from "../../game/mines/view.ts";
import { speckle } from "../noise.ts";
import { type Stratum, stratumOf } from "./strata.ts";

/** Columns of the screen to a cell, which makes a cell two pixels square. */
export const CELL = 2;

const CORNERS = EIGHT_WAYS.slice(4);

/** What can be worked out from a view: what is in sight, where the rooms are, who saw what. */
export class Survey {
  readonly sight: CellSet;
  readonly stratum: Stratum;
  /** Shifts the grain of the rock, so that no two floors share it. */
  readonly grain: number;

  constructor(readonly view: MineView) {
    this.sight = sightOf(view);
    this.stratum = stratumOf(view.path);
    const floor = Number.parseInt(`1${view.path}`, 2);
    this.grain = Math.floor(1000 * speckle(floor, view.mine.name.length));
  }

  codeAt(x: number, y: number): string {
    return this.view.rows[y]?.[x] ?? CHART.unknown;
  }

  isWall(x: number, y: number): boolean {
    return this.codeAt(x, y) === CHART.wall;
  }

  /** Whether it is known to have been dug out. */
  isDug(x: number, y: number): boolean {
    const code = this.codeAt(x, y);
    return code !== CHART.wall && code !== CHART.unknown;
  }

  /** Whether nothing is known of a cell, or of any beside it. */
  isRemote(x: number, y: number): boolean {
    for (let row = y - 1; row <= y + 1; row++) {
      for (let column = x - 1; column <= x + 1; column++) {
        if (this.codeAt(column, row) !== CHART.unknown) return false;
      }
    }
    return true;
  }

  /** Corridors are one cell wide, so any square of four dug cells is part of a room. */
  isRoom(x: number, y: number): boolean {
    if (!this.isDug(x, y)) return false;
    return CORNERS.some(
      (to) => this.isDug(x + to.x, y) && this.isDug(x, y + to.y) && this.isDug(x + to.x, y + to.y),
    );
  }

  /** Only floor is charted as inherited, so anything else goes by the floor round it. */
  isInherited(x: number, y: number): boolean {
    const around = [{ x: 0, y: 0 }, ...EIGHT_WAYS].map((to) => this.codeAt(x + to.x, y + to.y));
    if (around[0] === CHART.inherited || around[0] === CHART.floor)
      return around[0] === CHART.inherited;
    return around.includes(CHART.inherited) && !around.includes(CHART.floor);
  }
}
