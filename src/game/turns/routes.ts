import { shortestWay } from "../../core/a-star.ts";
import { CellSet } from "../../core/cell-set.ts";
import {
  byReadingOrder,
  EIGHT_WAYS,
  inBounds,
  isAmong,
  type Point,
  plus,
  pointOf,
  type Size,
} from "../../core/geometry.ts";
import type { Steps } from "../../core/gradual.ts";
import { Flood, isSqueeze } from "../../core/paths.ts";
import type { CellTest } from "../../core/sight.ts";

/**
 * The shortest ways from one cell to others, found as they are asked for, so the ground must not
 * change meanwhile. A way may end by bumping a cell that is shut.
 */
export class Routes {
  private readonly from: Point;
  private begun: Flood | undefined;

  constructor(
    private readonly map: Size,
    from: Point,
    private readonly isOpen: CellTest,
  ) {
    this.from = pointOf(from);
  }

  /** Infinity where there is no way. */
  stepsTo(goal: Point): number {
    const steps = this.flood.at(goal);
    if (steps < Infinity) return steps;
    return Math.min(...this.beside(goal, () => true).map((cell) => this.flood.at(cell))) + 1;
  }

  /**
   * Of the `goals` and the cells that pass `isGoal`, the nearest that can be reached. Between those
   * as near, it is the first listed, or else the first in reading order.
   */
  nearest(goals: readonly Point[], isGoal?: CellTest): Point | undefined {
    if (goals.length === 0 && !isGoal) return undefined;
    const listed = new CellSet(this.map);
    for (const { x, y } of goals) listed.add(x, y);
    const isWanted: CellTest = (x, y) => listed.has(x, y) || (isGoal?.(x, y) ?? false);
    if (isWanted(this.from.x, this.from.y)) return this.from;
    const tied = this.flood
      .findAll((cell) => this.beside(cell, isWanted).length > 0)
      .flatMap((cell) => this.beside(cell, isWanted));
    const first = goals.find((goal) => isAmong(goal, tied));
    return first ?? tied.sort(byReadingOrder)[0];
  }

  /** Each cell in turn, ending with the goal. It is empty if you are there, or there is no way. */
  cellsTo(goal: Point): Point[] {
    return this.wayToNearest([goal]) ?? [];
  }

  /** Each cell in turn to the `nearest`: empty if you are there, and undefined if there is no way. */
  wayToNearest(goals: readonly Point[], isGoal?: CellTest): Point[] | undefined {
    const goal = goals.length === 1 && !isGoal ? goals[0] : this.nearest(goals, isGoal);
    return goal && shortestWay(this.map, this.from, goal, this.isOpen);
  }

  /** Finds the steps to every cell, as work ahead. */
  prepare(): Steps {
    return this.flood.prepare();
  }

  private get flood(): Flood {
    this.begun ??= new Flood(this.map, this.from, { ways: EIGHT_WAYS, isOpen: this.isOpen });
    return this.begun;
  }

  /** The cells that pass a test and are a step or a bump from one. */
  private beside(cell: Point, isWanted: CellTest): Point[] {
    const isOffered = (way: Point) =>
      inBounds(this.map, cell.x + way.x, cell.y + way.y) &&
      isWanted(cell.x + way.x, cell.y + way.y) &&
      !isSqueeze(cell, way, this.isOpen);
    return EIGHT_WAYS.filter(isOffered).map((way) => plus(cell, way));
  }
}
