/** Shapes that run on into the cells around them: walls, tables, pipes, puddles. */
import { EIGHT_WAYS, FOUR_WAYS, type Point, plus } from "../../../core/geometry.ts";
import { speckle } from "../../noise.ts";
import { everyCell } from "../patches.ts";
import { type Drawing, SHADOW, SHADOW_COVER } from "./inks.ts";
import { SIDE, Sprite } from "./sprite.ts";

/** Which neighbours a cell is joined to: a bit for each of `EIGHT_WAYS`. */
export type Joins = number;

const NORTH = 1;
const EAST = 2;
const SOUTH = 4;
const WEST = 8;
const NORTH_WEST = 128;
const ALL_SIDES = NORTH | EAST | SOUTH | WEST;
const CORNERS = [NORTH | EAST, SOUTH | EAST, SOUTH | WEST, NORTH | WEST];

/** A corner counts only where both of its sides are joined, as it shows nowhere else. */
export function joinsOf(cell: Point, isJoined: (other: Point) => boolean): Joins {
  let joins = 0;
  EIGHT_WAYS.forEach((way, bit) => {
    const sides = CORNERS[bit - FOUR_WAYS.length] ?? 0;
    if ((joins & sides) === sides && isJoined(plus(cell, way))) joins |= 1 << bit;
  });
  return joins;
}

export function sidesOf(joins: Joins): Joins {
  return joins & ALL_SIDES;
}

/** How far a pixel lies inside the shape, whose outer corners are rounded to `radius`. */
export function depthAt(joins: Joins, x: number, y: number, radius = 0): number {
  const gap = (way: number, at: number) => way && Math.max(0, way < 0 ? at + 0.5 : SIDE - at - 0.5);
  return EIGHT_WAYS.reduce((depth, way, bit) => {
    if (joins & (1 << bit)) return depth;
    const [across, down] = [gap(way.x, x), gap(way.y, y)];
    const sides = CORNERS[bit - FOUR_WAYS.length];
    const isRounded =
      sides !== undefined && (joins & sides) === 0 && Math.max(across, down) < radius;
    if (isRounded) return Math.min(depth, radius - Math.hypot(radius - across, radius - down));
    return Math.min(depth, radius > 0 ? Math.hypot(across, down) : Math.max(across, down));
  }, SIDE);
}

/** `profile` has a letter for each pixel in from the edge, `.` for clear. Its last fills the rest. */
export function slab(joins: Joins, profile: string, radius = 0): Drawing {
  return (x, y) => {
    const depth = depthAt(joins, x, y, radius);
    const letter = profile[Math.min(Math.floor(depth), profile.length - 1)];
    return letter === "." || depth <= 0 ? undefined : letter;
  };
}

/** How far a pixel lies inside a shape with a ragged edge. It is negative outside. */
export function raggedDepthAt(joins: Joins, x: number, y: number): number {
  return depthAt(joins, x, y, SIDE / 2) - 0.4 - 2 * speckle(x >> 1, y >> 1);
}

/** Which of the three cells to its north and west cast a shadow on this one. */
export function castersOf({ x, y }: Point, isTall: (other: Point) => boolean): Joins {
  const north = isTall({ x, y: y - 1 }) ? NORTH : 0;
  const west = isTall({ x: x - 1, y }) ? WEST : 0;
  return north | west | (isTall({ x: x - 1, y: y - 1 }) ? NORTH_WEST : 0);
}

export function shadowFrom(casters: Joins, length: number): Sprite {
  const shadow = new Sprite();
  for (const { x, y } of everyCell(shadow)) {
    const isUnderNorth = casters & NORTH && y < length && x >= y;
    const isUnderWest = casters & WEST && x < length && y >= x;
    const isUnderCorner = casters & NORTH_WEST && x < length && y < length;
    if (isUnderNorth || isUnderWest || isUnderCorner) shadow.paint(x, y, SHADOW, SHADOW_COVER);
  }
  return shadow;
}
