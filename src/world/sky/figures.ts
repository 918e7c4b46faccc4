/** The picture that a few stars make. The galaxy is flat, so distance stands in for height. */
import type { Shape } from "../../content/sky/figures.ts";
import { byDistanceFrom, type Point } from "../../core/geometry.ts";
import { RADIANS_PER_DEGREE } from "../../core/maths.ts";
import { leastBy, sumOf, wrapIndex } from "../../core/numbers.ts";
import { angleOf, lengthOf, minus, turnBetween } from "../../core/vectors.ts";

/** A neighbouring system, as it is seen. */
export interface SeenStar {
  n: number;
  longitudeDeg: number;
  lightYears: number;
}

/** A star in its figure's own frame: x follows longitude and y distance, each from 0 to 1. */
export type FigureStar = SeenStar & Point;

/** A turn of less than this is no bend at all. */
const SLIGHT_BEND = 30 * RADIANS_PER_DEGREE;
const SHARP_BEND = 75 * RADIANS_PER_DEGREE;
/** A ring's ends are no further apart than this share of its length. */
const RING_OPENING = 0.45;

/** Stars that all lie anticlockwise of `fromDeg`, stretched to fill a square. */
export function framed(stars: readonly SeenStar[], fromDeg: number): FigureStar[] {
  const across = shares(stars.map(({ longitudeDeg }) => wrapIndex(longitudeDeg - fromDeg, 360)));
  const up = shares(stars.map(({ lightYears }) => lightYears));
  return stars.map((star, at) => ({ ...star, x: across[at] ?? 0, y: up[at] ?? 0 }));
}

/** In the order in which an eye would join them: the shortest walk from each to the nearest left. */
export function joined(stars: readonly FigureStar[]): FigureStar[] {
  const walks = stars.map((start) => walkFrom(start, stars));
  return leastBy(walks, lengthAlong);
}

export function shapeOf(figure: readonly Point[]): Shape {
  const strokes = strokesOf(figure);
  const opening = lengthOf({ x: sumOf(strokes, ({ x }) => x), y: sumOf(strokes, ({ y }) => y) });
  if (opening < RING_OPENING * lengthAlong(figure)) return "ring";
  const bends = strokes
    .slice(1)
    .map((stroke, at) => turnBetween(angleOf(strokes[at] as Point), angleOf(stroke)))
    .filter((bend) => Math.abs(bend) > SLIGHT_BEND);
  if (bends.length === 0) return "line";
  if (bends.some((bend) => bend > 0) && bends.some((bend) => bend < 0)) return "zigzag";
  return bends.length === 1 && Math.abs(bends[0] ?? 0) > SHARP_BEND ? "hook" : "bow";
}

function walkFrom(start: FigureStar, stars: readonly FigureStar[]): FigureStar[] {
  const left = stars.filter((star) => star !== start);
  const [nearest] = left.sort(byDistanceFrom(start));
  return nearest ? [start, ...walkFrom(nearest, left)] : [start];
}

function strokesOf(figure: readonly Point[]): Point[] {
  return figure.slice(1).map((point, at) => minus(point, figure[at] as Point));
}

function lengthAlong(figure: readonly Point[]): number {
  return sumOf(strokesOf(figure), lengthOf);
}

function shares(values: readonly number[]): number[] {
  const least = Math.min(...values);
  const range = Math.max(...values) - least;
  return values.map((value) => (range > 0 ? (value - least) / range : 0));
}
