import { CellSet } from "../../core/cell-set.ts";
import { EIGHT_WAYS, type Point, plus, pointOf, type Size } from "../../core/geometry.ts";
import { DistanceMap, isSqueeze } from "../../core/paths.ts";
import type { CellTest } from "../../core/sight.ts";

/** The shortest ways from one cell to all others. A way may end by bumping a cell that is shut. */
export class Routes {
  private readonly isOpen: CellTest;
  private readonly steps: DistanceMap;

  /** `isOpen` is asked once about each cell, so it needn't be quick. */
  constructor(map: Size, from: Point, isOpen: CellTest) {
    const open = new CellSet(map);
    for (let y = 0; y < map.height; y++) {
      for (let x = 0; x < map.width; x++) if (isOpen(x, y)) open.add(x, y);
    }
    this.isOpen = (x, y) => open.has(x, y);
    this.steps = new DistanceMap(map, pointOf(from), { ways: EIGHT_WAYS, isOpen: this.isOpen });
  }

  /** Infinity where there is no way. */
  stepsTo(goal: Point): number {
    if (this.steps.at(goal) === 0) return 0;
    const before = this.cellBefore(goal);
    return before ? this.steps.at(before) + 1 : Infinity;
  }

  /** Of those that can be reached; the first, if several are as near. */
  nearest<Goal extends Point>(goals: readonly Goal[]): Goal | undefined {
    let nearest: Goal | undefined;
    let least = Infinity;
    for (const goal of goals) {
      const steps = this.stepsTo(goal);
      if (steps < least) [nearest, least] = [goal, steps];
    }
    return nearest;
  }

  /** Each cell in turn, ending with the goal. It is empty if you are there, or there is no way. */
  cellsTo(goal: Point): Point[] {
    if (this.stepsTo(goal) === Infinity) return [];
    const cells: Point[] = [];
    let cell: Point | undefined = pointOf(goal);
    while (cell && this.steps.at(cell) > 0) {
      cells.push(cell);
      cell = this.cellBefore(cell);
    }
    return cells.reverse();
  }

  /** Straight steps are tried first, so that a way doesn't zigzag. */
  private cellBefore(cell: Point): Point | undefined {
    let before: Point | undefined;
    let least = Infinity;
    for (const way of EIGHT_WAYS) {
      const beside = plus(cell, way);
      const steps = this.steps.at(beside);
      if (steps < least && !isSqueeze(cell, way, this.isOpen)) [before, least] = [beside, steps];
    }
    return before;
  }
}
