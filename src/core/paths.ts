import { inBounds, type Point, type Size } from "./geometry.ts";
import type { CellTest } from "./sight.ts";

const UNREACHED = -1;

/** Whether a step ends on an open cell without squeezing diagonally between two closed ones. */
export function canStep(from: Point, step: Point, isOpen: CellTest): boolean {
  return isOpen(from.x + step.x, from.y + step.y) && !isSqueeze(from, step, isOpen);
}

export function isSqueeze(from: Point, step: Point, isOpen: CellTest): boolean {
  if (step.x === 0 || step.y === 0) return false;
  return !isOpen(from.x + step.x, from.y) && !isOpen(from.x, from.y + step.y);
}

export interface Walk {
  /** `FOUR_WAYS` or `EIGHT_WAYS`. */
  ways: readonly Point[];
  isOpen: CellTest;
  /** Stop after this many steps. */
  limit?: number;
}

/** How many steps each cell of a map is from one source, by breadth-first search. */
export class DistanceMap {
  private readonly steps: Int32Array;

  constructor(
    private readonly size: Size,
    source: Point,
    walk: Walk,
  ) {
    this.steps = new Int32Array(size.width * size.height).fill(UNREACHED);
    this.flood(source, walk);
  }

  /** Infinity where there is no way through. */
  at({ x, y }: Point): number {
    const steps = inBounds(this.size, x, y) ? this.steps[y * this.size.width + x] : undefined;
    return steps === undefined || steps === UNREACHED ? Infinity : steps;
  }

  private flood(source: Point, { ways, isOpen, limit = Infinity }: Walk): void {
    const { size, steps } = this;
    steps[source.y * size.width + source.x] = 0;
    const queue = [source];
    for (const cell of queue) {
      const next = this.at(cell) + 1;
      if (next > limit) return;
      for (const step of ways) {
        const x = cell.x + step.x;
        const y = cell.y + step.y;
        const isNew = inBounds(size, x, y) && steps[y * size.width + x] === UNREACHED;
        if (!isNew || !canStep(cell, step, isOpen)) continue;
        steps[y * size.width + x] = next;
        queue.push({ x, y });
      }
    }
  }
}
