import { type Point, pointOf, type Size, samePoint } from "../../core/geometry.ts";
import { clamp, wrapIndex } from "../../core/numbers.ts";
import type { Narration } from "../reader/narration.ts";
import { bearingWords } from "../words/bearings.ts";
import { type Heading, headingOf, isCompassAction } from "./compass.ts";
import { type Notes, notesInWords } from "./notes.ts";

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

  /** Whether `next` would move it. */
  get hasElsewhere(): boolean {
    return this.stops.some((stop) => !samePoint(stop, this.at));
  }

  /** Follows the mouse, while that is over the map. */
  pointAt(cell: Point | undefined): void {
    if (cell) this.at = cell;
  }

  /** Returns whether the action was one that moves it. */
  steer(action: string): boolean {
    if (isCompassAction(action)) this.move(headingOf(action));
    else if (action === "next" || action === "previous") this.cycle(action === "next" ? 1 : -1);
    else return false;
    return true;
  }

  /** What `describe` notes of its cell, in words, the first of it with the way there from `you`. */
  narrate(you: Point, describe: (notes: Notes) => void): Narration {
    const [name = "", ...rest] = notesInWords(describe);
    return { status: [], items: [`${name}, ${bearingWords(you, this.at)}`, ...rest], focus: 0 };
  }

  private move({ step, isStride }: Heading): void {
    const cells = isStride ? STRIDE_CELLS : 1;
    this.at = {
      x: clamp(this.at.x + step.x * cells, 0, this.map.width - 1),
      y: clamp(this.at.y + step.y * cells, 0, this.map.height - 1),
    };
  }

  /** From anywhere that isn't a stop, this goes to the first. */
  private cycle(by: 1 | -1): void {
    const index = this.stops.findIndex((stop) => samePoint(stop, this.at));
    const next = this.stops[index < 0 ? 0 : wrapIndex(index + by, this.stops.length)];
    if (next) this.at = pointOf(next);
  }
}
