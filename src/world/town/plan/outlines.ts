import { type Point, plus } from "../../../core/geometry.ts";
import { sumOf } from "../../../core/numbers.ts";
import { times } from "../../../core/vectors.ts";

/** Each point of a path with the next; a `closed` one comes back to its first. */
export function legsOf(path: readonly Point[], closed = false): [Point, Point][] {
  const legs = path.map((from, index): [Point, Point] => [
    from,
    path[(index + 1) % path.length] ?? from,
  ]);
  return closed ? legs : legs.slice(0, -1);
}

const cross = ([from, to]: [Point, Point]) => from.x * to.y - to.x * from.y;

export function areaOf(outline: readonly Point[]): number {
  return sumOf(legsOf(outline, true), cross) / 2;
}

export function centroidOf(outline: readonly Point[]): Point {
  const moments = legsOf(outline, true).map((leg) => times(plus(...leg), cross(leg)));
  return times(moments.reduce(plus), 1 / (6 * areaOf(outline)));
}
