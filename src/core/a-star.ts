import { EIGHT_WAYS, inBounds, type Point, pointOf, type Size, samePoint } from "./geometry.ts";
import type { CellTest } from "./sight.ts";

/** In place of a cell's steps from the start. No way is longer than `FAR`, or shorter than `SHUT`. */
const FAR = 2 ** 30;
const SHUT = -1;

/** A step adds 0, 1 or 2 to the length foreseen for a way, so three buckets make the whole queue. */
const BUCKETS = 3;

/**
 * What searches know of each cell, kept between them so that none pays for the size of its map. An
 * entry counts only if it is stamped with the number of the search in hand.
 */
const notes = {
  search: 0,
  asked: new Uint32Array(0),
  settled: new Uint32Array(0),
  steps: new Int32Array(0),
};

/**
 * The cells of a shortest eight-way walk, after `start` and ending with `goal`; undefined if there is
 * none. Neither end need be open, and no step squeezes between two shut cells. Of ways as short, it
 * is the one that, traced back from the goal, always takes the earliest of `EIGHT_WAYS`, so it
 * doesn't zigzag. `isOpen` is asked at most once about each cell, and must not itself seek a way.
 *
 * This is A* (Hart, Nilsson and Raphael, 1968) with Dial's bucket queue (1969).
 */
export function shortestWay(
  map: Size,
  start: Point,
  goal: Point,
  isOpen: CellTest,
): Point[] | undefined {
  if (!inBounds(map, start.x, start.y) || !inBounds(map, goal.x, goal.y)) return undefined;
  beginNotes(map.width * map.height);
  const search = new Search(map.width, map.height, pointOf(start), pointOf(goal), isOpen);
  const length = search.measure();
  return length === undefined ? undefined : search.traceBack(length);
}

function beginNotes(cells: number): void {
  notes.search++;
  if (notes.steps.length >= cells) return;
  notes.asked = new Uint32Array(cells);
  notes.settled = new Uint32Array(cells);
  notes.steps = new Int32Array(cells);
}

class Search {
  constructor(
    readonly width: number,
    readonly height: number,
    private readonly start: Point,
    private readonly goal: Point,
    private readonly isOpen: CellTest,
  ) {
    this.note(goal.x, goal.y, FAR);
    this.note(start.x, start.y, 0);
  }

  /** The length of the way. Each bucket is a stack, so that across open ground it presses on. */
  measure(): number | undefined {
    const { start, goal } = this;
    const buckets: [Point[], Point[], Point[]] = [[start], [], []];
    let foreseen = leastSteps(start.x, start.y, goal);
    for (; buckets.some((bucket) => bucket.length > 0); foreseen++) {
      const [nearest] = buckets;
      for (let cell = nearest.pop(); cell; cell = nearest.pop()) {
        if (samePoint(cell, goal)) return foreseen;
        if (!this.isSettled(cell.x, cell.y)) this.stepFrom(cell, buckets, foreseen);
      }
      buckets.copyWithin(0, 1)[BUCKETS - 1] = nearest;
    }
    return undefined;
  }

  /** Queues the cells beside one, by how much a way through each adds to the length foreseen. */
  private stepFrom(cell: Point, buckets: Point[][], foreseen: number): void {
    this.settle(cell);
    const steps = this.stepsAt(cell.x, cell.y) + 1;
    for (let way = 0; way < EIGHT_WAYS.length; way++) {
      const step = EIGHT_WAYS[way] as Point;
      const x = cell.x + step.x;
      const y = cell.y + step.y;
      if (this.stepsAt(x, y) <= steps || this.isSqueeze(cell, x, y)) continue;
      this.note(x, y, steps);
      buckets[steps + leastSteps(x, y, this.goal) - foreseen]?.push({ x, y });
    }
  }

  /**
   * Measuring stops at the first way that it finds, and the straightest may cross cells that it left
   * unsettled. So this goes depth first, and settles any such cell that turns out to lead nowhere.
   */
  traceBack(length: number): Point[] {
    const trail = [this.goal];
    while (trail.length <= length) {
      const cell = trail[trail.length - 1] as Point;
      const before = this.cellBefore(cell, trail.length, length - trail.length);
      if (before) trail.push(before);
      else this.settle(trail.pop() as Point);
    }
    return trail.reverse().slice(1);
  }

  /** The first cell beside one that is, or may yet be, so many steps from each end. */
  private cellBefore(cell: Point, toGoal: number, toStart: number): Point | undefined {
    for (let way = 0; way < EIGHT_WAYS.length; way++) {
      const step = EIGHT_WAYS[way] as Point;
      const x = cell.x + step.x;
      const y = cell.y + step.y;
      if (leastSteps(x, y, this.start) > toStart) continue;
      const steps = this.stepsAt(x, y);
      const mayBe =
        steps > toStart && leastSteps(x, y, this.goal) === toGoal && !this.isSettled(x, y);
      if ((steps === toStart || mayBe) && !this.isSqueeze(cell, x, y)) return { x, y };
    }
    return undefined;
  }

  /** For a step on to an open cell. A straight one is never a squeeze, as it passes its own ends. */
  private isSqueeze(from: Point, x: number, y: number): boolean {
    return this.stepsAt(x, from.y) === SHUT && this.stepsAt(from.x, y) === SHUT;
  }

  /** The fewest steps from the start found so far. */
  private stepsAt(x: number, y: number): number {
    if (!inBounds(this, x, y)) return SHUT;
    const cell = y * this.width + x;
    if (notes.asked[cell] !== notes.search) this.note(x, y, this.isOpen(x, y) ? FAR : SHUT);
    return notes.steps[cell] as number;
  }

  private note(x: number, y: number, steps: number): void {
    notes.asked[y * this.width + x] = notes.search;
    notes.steps[y * this.width + x] = steps;
  }

  private isSettled(x: number, y: number): boolean {
    return notes.settled[y * this.width + x] === notes.search;
  }

  private settle({ x, y }: Point): void {
    notes.settled[y * this.width + x] = notes.search;
  }
}

/** With nothing in the way. */
function leastSteps(x: number, y: number, to: Point): number {
  return Math.max(Math.abs(x - to.x), Math.abs(y - to.y));
}
