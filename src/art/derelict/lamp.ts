import type { Point } from "../../core/geometry.ts";
import type { CellTest } from "../../core/sight.ts";
import { falloff, type Light } from "../light.ts";

export interface Lamp {
  at: Point;
  radius: number;
}

export const LAMP_COLOUR = 0xffc27c;

const PEAK = 3.5;
const TIGHTNESS = 21;
/** The lamp's curve ends well past the edge of sight, so that there is still light to see by there. */
const OVERREACH = 1.75;
/** Where rays are aimed within half a cell, from the middle of that half. */
const SAMPLES = [
  { x: -0.45, y: -0.1 },
  { x: 0.45, y: 0.1 },
  { x: 0.15, y: -0.24 },
  { x: -0.15, y: 0.24 },
];

/**
 * What the lamp adds to the `light` that is on a cell already, given its `cover` there. It gives way
 * to coloured light, which would otherwise be bleached by it.
 */
export function lampBeam(
  { at, radius }: Lamp,
  { x, y }: Point,
  cover: number,
  light: Light,
): number {
  const strength = PEAK * falloff(x - at.x, y - at.y, radius * OVERREACH, TIGHTNESS);
  return (cover * strength) / (1 + light.peak);
}

/** How much of the half-cell around a point the lamp has a clear line to, from 0 to 1. */
export function lampCover({ at }: Lamp, x: number, y: number, isOpaque: CellTest): number {
  let clear = 0;
  for (const sample of SAMPLES) {
    if (isClear(at, x + sample.x - at.x, y + sample.y - at.y, isOpaque)) clear++;
  }
  return clear / SAMPLES.length;
}

/** Tests a ray at the middle of each row or column that it crosses, as the rules of sight do. */
function isClear(from: Point, across: number, down: number, isOpaque: CellTest): boolean {
  const length = Math.max(Math.abs(across), Math.abs(down));
  for (let step = 1; step < length - 0.5; step++) {
    const share = step / length;
    if (isOpaque(Math.round(from.x + across * share), Math.round(from.y + down * share)))
      return false;
  }
  return true;
}
