import { type Point, pointOf, type Size, samePoint } from "../../core/geometry.ts";
import { clamp, wrapIndex } from "../../core/numbers.ts";
import type { Heading } from "./compass.ts";

const STRIDE_CELLS = 5;

/** A marker on a map, moved freely or from one point of interest to the next. */
export class Cursor {
  at: Point;
  private readonly stops: readonly Point[];

  constructor(
    private readonly map: Size,
    stops: readonly Point[],
    start: Point,
  ) {
    this.at = pointOf(start);
    this.stops = stops.filter(
      (stop, index) => stops.findIndex((other) => samePoint(other, stop)) === index,
    );
  }

  /** Whether `cycle` would move it. */
  get hasElsewhere(): boolean {
    return this.stops.some((stop) => !samePoint(stop, this.at));
  }

  /** Follows the mouse, while that is over the map. */
  pointAt(cell: Point | undefined): void {
    if (cell) this.at = cell;
  }

  move({ step, isStride }: Heading): void {
    const cells = isStride ? STRIDE_CELLS : 1;
    this.at = {
      x: clamp(this.at.x + step.x * cells, 0, this.map.width - 1),
      y: clamp(this.at.y + step.y * cells, 0, this.map.height - 1),
    };
  }

  /** From anywhere that isn't a stop, this goes to the first. */
  cycle(by: 1 | -1): void {
    const index = this.stops.findIndex((stop) => samePoint(stop, this.at));
    const next = this.stops[index < 0 ? 0 : wrapIndex(index + by, this.stops.length)];
    if (next) this.at = pointOf(next);
  }
}
