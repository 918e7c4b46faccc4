/** The places aboard where you are put on your feet. */
import { DART_FITTINGS } from "../../content/dart/fittings.ts";
import type { Point } from "../../core/geometry.ts";
import { fittingAt } from "./deck.ts";

export const BESIDE_THE_SEAT: Point = { x: 69, y: 17 };
export const INSIDE_THE_AIRLOCK: Point = { x: 15, y: 17 };
export const IN_THE_MED_BAY: Point = { x: 56, y: 21 };

export function canStandAboard(cell: Point): boolean {
  return DART_FITTINGS[fittingAt(cell)].walkable;
}
