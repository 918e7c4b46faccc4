/**
 * What the four homelands are built from. A point's `y` runs from 0 at the top to 1 at the bottom,
 * and its `x` from 0 in the middle, in the same units.
 */
import { type Colour, mix } from "../../../core/colour.ts";
import { smoothstep } from "../../../core/numbers.ts";
import { speckle } from "../../noise.ts";
import type { Vector } from "../../space/vector.ts";
import { type Globe, shadeGlobe } from "../worlds.ts";

export interface Tower {
  x: number;
  /** Half its width. */
  reach: number;
  /** Where its walls end and its roof begins. */
  eaves: number;
  roof?: "dome" | "spire";
}

export interface Moon extends Globe {
  x: number;
  y: number;
  radius: number;
  light: Vector;
}

const SPIRE_STEEPNESS = 4;
const WINDOW_SPACING = { x: 0.05, y: 0.075 };

function skyline(tower: Tower, across: number): number {
  if (tower.roof === "dome") return tower.eaves - tower.reach * Math.sqrt(1 - across * across);
  if (tower.roof === "spire") return tower.eaves - tower.reach * SPIRE_STEEPNESS * (1 - across);
  return tower.eaves;
}

/** The first of some towers that covers a point. */
export function towerAt(towers: readonly Tower[], x: number, y: number): Tower | undefined {
  return towers.find((tower) => {
    const across = Math.abs(x - tower.x) / tower.reach;
    return across < 1 && y > skyline(tower, across);
  });
}

/** A round wall, going from `left` to `right` in colour. */
export function wallColour(tower: Tower, x: number, left: Colour, right: Colour): Colour {
  return mix(left, right, smoothstep(-0.9, 0.5, (x - tower.x) / tower.reach));
}

/** Whether a point is in one of the `share` of a tower's windows that are lit. */
export function isLitWindow(tower: Tower, x: number, y: number, share: number): boolean {
  if (y < tower.eaves + 0.03 || Math.abs(x - tower.x) > tower.reach - 0.012) return false;
  const across = (x - tower.x) / WINDOW_SPACING.x;
  const down = (y - tower.eaves) / WINDOW_SPACING.y;
  const [column, row] = [Math.round(across), Math.round(down)];
  const isPane = Math.abs(across - column) < 0.24 && Math.abs(down - row) < 0.22;
  return isPane && speckle(column + Math.round(tower.x * 100), row) < share;
}

export function moonAt(moon: Moon, x: number, y: number): Colour | undefined {
  const [across, down] = [(x - moon.x) / moon.radius, (y - moon.y) / moon.radius];
  return across * across + down * down < 1 ? shadeGlobe(moon, across, down, moon.light) : undefined;
}

/** 1 at no distance, fading smoothly over about `reach`. */
export function halo(across: number, down: number, reach: number): number {
  return Math.exp(-Math.sqrt(across * across + down * down) / reach);
}
