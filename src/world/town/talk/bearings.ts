/** Ways and distances in a city, as someone would give them. */
import type { Point } from "../../../core/geometry.ts";

/** A cell is a metre wide, and twice as tall. */
const CELL_HEIGHT_M = 2;
/** The tangent of 22.5°, where one point of the compass gives way to the next. */
const HALF_POINT = Math.SQRT2 - 1;
const FEW_STEPS_M = 12;
const FAR_M = 150;

/** How one cell lies from another, as the map shows it: "north-east", and how many metres off. */
export function bearing(from: Point, to: Point): { way: string; metres: number } {
  const east = to.x - from.x;
  const south = (to.y - from.y) * CELL_HEIGHT_M;
  const points: string[] = [];
  if (Math.abs(south) >= Math.abs(east) * HALF_POINT) points.push(south > 0 ? "south" : "north");
  if (Math.abs(east) > Math.abs(south) * HALF_POINT) points.push(east > 0 ? "east" : "west");
  return { way: points.join("-"), metres: Math.sqrt(east * east + south * south) };
}

export function roughly(metres: number): string {
  if (metres < FEW_STEPS_M) return "a few steps";
  const step = metres < FAR_M ? 10 : 50;
  return `about ${Math.round(metres / step) * step} metres`;
}
