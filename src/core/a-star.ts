import { EIGHT_WAYS, inBounds, type Point, type Size } from "./geometry.ts";
import type { CellTest } from "./sight.ts";

/** What may stand in place of a cell's steps from the start. */
const UNREACHED = 1 << 30;
const SHUT = -1;
const DEAD_END = -2;

const WAYS = EIGHT_WAYS.length;
const ACROSS = Int32Array.from(EIGHT_WAYS, ({ x }) => x);
const DOWN = Int32Array.from(EIGHT_WAYS, ({ y }) => y);

/**
 * Kept between searches, so that none pays for the size of its map. A cell's `steps` count only if
 * it is stamped with the number of the search in hand.
 */
let buffers = { stamps: new Int32Array(0), steps: new Int32Array(0) };
let searches = 0;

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
  const search = new Search(map, start, goal, isOpen);
  const length = search.measure();
  return length === undefined ? undefined : search.traceBack(length);
}

/** Cells are numbered in reading order, with a shut border round the map. */
class Search {
  private readonly stamp = ++searches;
  private readonly stamps: Int32Array;
  private readonly steps: Int32Array;
  private readonly stride: number;
  /** What each of the eight steps adds to a cell's number. */
  private readonly offsets: number[];

  constructor(
    private readonly map: Size,
    private readonly start: Point,
    private readonly goal: Point,
    private readonly isOpen: CellTest,
  ) {
    this.stride = map.width + 2;
    this.offsets = EIGHT_WAYS.map(({ x, y }) => y * this.stride + x);
    const cells = this.stride * (map.height + 2);
    if (buffers.steps.length < cells) {
      buffers = { stamps: new Int32Array(cells), steps: new Int32Array(cells) };
    }
    this.stamps = buffers.stamps;
    this.steps = buffers.steps;
    this.note(this.numberOf(goal), UNREACHED);
    this.note(this.numberOf(start), 0);
  }

  /**
   * The length of the way. A step adds 0, 1 or 2 to the length foreseen, so three buckets make the
   * whole queue. Each is a stack, so that across open ground the search presses on.
   */
  measure(): number | undefined {
    const { start, goal } = this;
    const end = this.numberOf(goal);
    let buckets: [number[], number[], number[]] = [[this.numberOf(start)], [], []];
    for (let foreseen = leastSteps(start.x - goal.x, start.y - goal.y); ; foreseen++) {
      const [nearest, next, last] = buckets;
      if (nearest.length + next.length + last.length === 0) return undefined;
      while (nearest.length > 0) {
        const cell = nearest.pop() as number;
        if (cell === end) return foreseen;
        this.stepFrom(cell, buckets, foreseen);
      }
      buckets = [next, last, nearest];
    }
  }

  /** Queues the cells beside one, unless it has been reached by a shorter way since it was queued. */
  private stepFrom(from: number, buckets: number[][], foreseen: number): void {
    const { stride, goal, stamp, stamps, steps, offsets } = this;
    const y = ((from / stride) | 0) - 1;
    const x = from - (y + 1) * stride - 1;
    const onward = (steps[from] as number) + 1;
    const { x: goalX, y: goalY } = goal;
    if (onward + leastSteps(x - goalX, y - goalY) <= foreseen) return;
    for (let way = 0; way < WAYS; way++) {
      const cell = from + (offsets[way] as number);
      const across = ACROSS[way] as number;
      const down = DOWN[way] as number;
      const known =
        stamps[cell] === stamp ? (steps[cell] as number) : this.ask(cell, x + across, y + down);
      if (known <= onward) continue;
      // Straight steps come first, so the cells to either side of a diagonal are known by now.
      if (steps[from + across] === SHUT && steps[cell - across] === SHUT) continue;
      steps[cell] = onward;
      buckets[onward + leastSteps(x + across - goalX, y + down - goalY) - foreseen]?.push(cell);
    }
  }

  /**
   * Measuring stops at the first way that it finds, and the straightest may cross cells that it left
   * unmeasured. So this goes depth first, and backs out of any such cell that leads nowhere.
   */
  traceBack(length: number): Point[] {
    const trail = [{ x: this.goal.x, y: this.goal.y }];
    while (trail.length <= length) {
      const cell = trail[trail.length - 1] as Point;
      const before = this.cellBefore(cell, trail.length, length - trail.length);
      if (before) trail.push(before);
      else this.note(this.numberOf(trail.pop() as Point), DEAD_END);
    }
    trail.pop();
    return trail.reverse();
  }

  /** The first cell beside one that is, or may yet be, so many steps from each end. */
  private cellBefore(from: Point, toGoal: number, toStart: number): Point | undefined {
    const { start, goal } = this;
    const number = this.numberOf(from);
    for (let way = 0; way < WAYS; way++) {
      const across = ACROSS[way] as number;
      const down = DOWN[way] as number;
      const x = from.x + across;
      const y = from.y + down;
      if (leastSteps(x - start.x, y - start.y) > toStart) continue;
      const cell = number + down * this.stride + across;
      const steps = this.stepsAt(cell, x, y);
      if (steps < toStart || (steps > toStart && leastSteps(x - goal.x, y - goal.y) < toGoal))
        continue;
      const isSqueeze =
        this.stepsAt(number + across, x, from.y) === SHUT &&
        this.stepsAt(cell - across, from.x, y) === SHUT;
      if (!isSqueeze) return { x, y };
    }
    return undefined;
  }

  /** The fewest steps from the start found so far. */
  private stepsAt(cell: number, x: number, y: number): number {
    return this.stamps[cell] === this.stamp ? (this.steps[cell] as number) : this.ask(cell, x, y);
  }

  private ask(cell: number, x: number, y: number): number {
    const steps = inBounds(this.map, x, y) && this.isOpen(x, y) ? UNREACHED : SHUT;
    this.note(cell, steps);
    return steps;
  }

  private note(cell: number, steps: number): void {
    this.stamps[cell] = this.stamp;
    this.steps[cell] = steps;
  }

  private numberOf({ x, y }: Point): number {
    return (y + 1) * this.stride + x + 1;
  }
}

/** The steps that cover a gap, with nothing in the way. */
function leastSteps(across: number, down: number): number {
  return Math.max(Math.abs(across), Math.abs(down));
}
