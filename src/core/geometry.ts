/** A cell, counted from the top left; or a step from one cell to another. */
export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Point, Size {}

export const ORIGIN: Readonly<Point> = { x: 0, y: 0 };

export const DIRECTIONS = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
  northEast: { x: 1, y: -1 },
  southEast: { x: 1, y: 1 },
  southWest: { x: -1, y: 1 },
  northWest: { x: -1, y: -1 },
} as const satisfies Record<string, Point>;

export type Direction = keyof typeof DIRECTIONS;

/** Straight steps come first, so a search that keeps its first best choice prefers them. */
export const EIGHT_WAYS: readonly Point[] = Object.values(DIRECTIONS);
export const FOUR_WAYS: readonly Point[] = EIGHT_WAYS.slice(0, 4);

/** Just the position of something that has one. */
export function pointOf({ x, y }: Point): Point {
  return { x, y };
}

export function plus(point: Point, step: Point): Point {
  return { x: point.x + step.x, y: point.y + step.y };
}

export function stepFrom(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function isAmong(cell: Point, cells: readonly Point[]): boolean {
  return cells.some((other) => samePoint(other, cell));
}

/** The cells a step from one, in the order of `ways`. */
export function cellsBeside(cell: Point, ways = EIGHT_WAYS): Point[] {
  return ways.map((way) => plus(cell, way));
}

/** How many eight-way steps apart two cells are, with nothing in the way. */
export function stepsBetween(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** How many four-way steps apart two cells are, with nothing in the way. */
export function straightStepsBetween(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function distanceBetween(a: Point, b: Point): number {
  const across = a.x - b.x;
  const down = a.y - b.y;
  return Math.sqrt(across * across + down * down);
}

/** For `sort`: the fewest steps from a cell first. */
export function byStepsFrom(cell: Point): (a: Point, b: Point) => number {
  return (a, b) => stepsBetween(a, cell) - stepsBetween(b, cell);
}

/** For `sort`: the nearest to a point first, as the crow flies. */
export function byDistanceFrom(point: Point): (a: Point, b: Point) => number {
  return (a, b) => distanceBetween(a, point) - distanceBetween(b, point);
}

/** For `sort`: row by row, from the left. */
export function byReadingOrder(a: Point, b: Point): number {
  return a.y - b.y || a.x - b.x;
}

/** The one of the eight steps that points most nearly from one cell to another. */
export function stepToward(from: Point, to: Point): Point {
  const steps = Math.max(1, stepsBetween(from, to));
  const along = (delta: number) => (Math.abs(delta) * 2 >= steps ? Math.sign(delta) : 0);
  return { x: along(to.x - from.x), y: along(to.y - from.y) };
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

export function overlap(a: Box, b: Box): boolean {
  const isAcross = a.x < b.x + b.width && b.x < a.x + a.width;
  return isAcross && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function inBounds(size: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < size.width && y < size.height;
}

/** The box with `across` and `down` cells taken off each side; negative amounts grow it. */
export function inset(box: Box, across: number, down = across): Box {
  return {
    x: box.x + across,
    y: box.y + down,
    width: box.width - 2 * across,
    height: box.height - 2 * down,
  };
}

/** The box that reaches so many cells each way from one. */
export function boxAround({ x, y }: Point, across: number, down = across): Box {
  return inset({ x, y, width: 1, height: 1 }, -across, -down);
}

/** The box that is the whole of a map. */
export function boundsOf({ width, height }: Size): Box {
  return { x: 0, y: 0, width, height };
}

/** The cell in the middle of a box: of two as near, the right or the lower. */
export function middleCellOf({ x, y, width, height }: Box): Point {
  return { x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) };
}

/** The least box that holds the cells. */
export function extentOf(cells: readonly Point[]): Box {
  const columns = cells.map(({ x }) => x);
  const rows = cells.map(({ y }) => y);
  const x = Math.min(...columns);
  const y = Math.min(...rows);
  return { x, y, width: Math.max(...columns) - x + 1, height: Math.max(...rows) - y + 1 };
}

/** Every cell of a box, in reading order. */
export function cellsOf(box: Box): Point[] {
  const cells: Point[] = [];
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) cells.push({ x, y });
  }
  return cells;
}
