import { EIGHT_WAYS, inBounds, type Point, plus, pointOf, type Size } from "./geometry.ts";
import type { Steps } from "./gradual.ts";
import type { CellTest } from "./sight.ts";
import { SparseGrid } from "./sparse-grid.ts";

/** Whether a step ends on an open cell without squeezing diagonally between two closed ones. */
export function canStep(from: Point, step: Point, isOpen: CellTest): boolean {
  return isOpen(from.x + step.x, from.y + step.y) && !isSqueeze(from, step, isOpen);
}

/** The cells that one step could end on. */
export function stepsOut(from: Point, isOpen: CellTest): Point[] {
  return EIGHT_WAYS.filter((way) => canStep(from, way, isOpen)).map((way) => plus(from, way));
}

/** Whether a step is a diagonal one between two closed cells. */
export function isSqueeze(from: Point, step: Point, isOpen: CellTest): boolean {
  if (step.x === 0 || step.y === 0) return false;
  return !isOpen(from.x + step.x, from.y) && !isOpen(from.x, from.y + step.y);
}

export interface Walk {
  /** `FOUR_WAYS` or `EIGHT_WAYS`. */
  ways: readonly Point[];
  /** It is asked at most once about each cell, and never about one off the map. */
  isOpen: CellTest;
  /** Whether a diagonal step gets past the cells to either side. By default, one must be open. */
  clearsCorners?: (from: Point, step: Point) => boolean;
  /** Stop after this many steps. */
  limit?: number;
}

/** A cell that can be walked to, and the one before it on a shortest way there. */
export interface Reached extends Point {
  steps: number;
  before: Reached | undefined;
}

/** What a flood knows of a cell. A mark above 0 is its place among those reached, from 1. */
const UNASKED = 0;
const SHUT = -1;
const OPEN = -2;

const CELLS_A_SLICE = 200;

/**
 * The walks from one source, by breadth-first search (Moore, "The shortest path through a maze",
 * 1959). It spreads only as far as each question needs, and goes on from there for the next, so its
 * cost follows the answer and not the map. The ground must not change while it is in use.
 */
export class Flood {
  private readonly marks: SparseGrid;
  /** Nearest first. Those from `spent` on have yet to be stepped from. */
  private readonly reached: Reached[] = [];
  private spent = 0;

  constructor(
    private readonly size: Size,
    source: Point,
    private readonly walk: Walk,
  ) {
    this.marks = new SparseGrid(size);
    if (inBounds(size, source.x, source.y)) this.add(source.x, source.y, undefined);
  }

  /** How many steps a cell is from the source: Infinity where there is no way through. */
  at({ x, y }: Point): number {
    let mark = this.markAt(x, y);
    while (mark === OPEN && this.spread()) mark = this.marks.get(x, y);
    return mark > 0 ? (this.reached[mark - 1] as Reached).steps : Infinity;
  }

  /** The nearest cell that passes a test, which is put to each in turn, from the source outward. */
  find(isWanted: (cell: Reached) => boolean): Reached | undefined {
    for (let place = 0; ; place++) {
      while (place === this.reached.length) if (!this.spread()) return undefined;
      const cell = this.reached[place] as Reached;
      if (isWanted(cell)) return cell;
    }
  }

  /** Each cell in turn to the one that `find` gives: empty if that is the source. */
  wayTo(isWanted: (cell: Reached) => boolean): Point[] | undefined {
    const goal = this.find(isWanted);
    return goal && cellsTo(goal);
  }

  /** Every cell that passes a test and is as near as any that does. */
  findAll(isWanted: (cell: Reached) => boolean): Reached[] {
    const found: Reached[] = [];
    this.find((cell) => {
      if (cell.steps > (found[0]?.steps ?? Infinity)) return true;
      if (isWanted(cell)) found.push(cell);
      return false;
    });
    return found;
  }

  /** Every cell that can be reached, nearest first. */
  all(): readonly Reached[] {
    while (this.spread());
    return this.reached;
  }

  /** Spreads as far as it can, as work ahead. Questions may be put between its steps. */
  *prepare(): Steps {
    while (this.spread()) if (this.spent % CELLS_A_SLICE === 0) yield;
  }

  /** Steps every way from the next cell. Returns whether there was one. */
  private spread(): boolean {
    const from = this.reached[this.spent];
    if (!from || from.steps + 1 > (this.walk.limit ?? Infinity)) return false;
    this.spent++;
    for (const step of this.walk.ways) {
      const x = from.x + step.x;
      const y = from.y + step.y;
      if (this.markAt(x, y) === OPEN && this.clearsCorners(from, step)) this.add(x, y, from);
    }
    return true;
  }

  private clearsCorners(from: Point, step: Point): boolean {
    if (step.x === 0 || step.y === 0) return true;
    return this.walk.clearsCorners?.(from, step) ?? !isSqueeze(from, step, this.isOpen);
  }

  private readonly isOpen: CellTest = (x, y) => this.markAt(x, y) !== SHUT;

  private markAt(x: number, y: number): number {
    if (!inBounds(this.size, x, y)) return SHUT;
    const known = this.marks.get(x, y);
    if (known !== UNASKED) return known;
    const mark = this.walk.isOpen(x, y) ? OPEN : SHUT;
    this.marks.set(x, y, mark);
    return mark;
  }

  private add(x: number, y: number, before: Reached | undefined): void {
    this.reached.push({ x, y, steps: before ? before.steps + 1 : 0, before });
    this.marks.set(x, y, this.reached.length);
  }
}

/** A flood that is finished at once, so that its distances hold whatever becomes of the ground. */
export class DistanceMap extends Flood {
  constructor(size: Size, source: Point, walk: Walk) {
    super(size, source, walk);
    this.all();
  }
}

/** Each cell in turn from a flood's source, which is left out, to one that it reached. */
export function cellsTo(goal: Reached): Point[] {
  const cells: Point[] = [];
  for (let cell = goal; cell.before; cell = cell.before) cells.push(pointOf(cell));
  return cells.reverse();
}
