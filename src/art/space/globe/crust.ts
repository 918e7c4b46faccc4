import type { Colour } from "../../../core/colour.ts";
import type { Dice } from "../../../core/dice.ts";
import type { Palette } from "../palettes.ts";
import { onBall, type Vector } from "../vector.ts";
import type { Field } from "./fields.ts";

/** A point on a world's surface. */
export interface Patch {
  colour: Colour;
  /** From 0 to 1. Water glints, and nobody builds on it. */
  wetness?: number;
  /** The light that it gives of itself. */
  glow?: Colour;
}

/** A world's surface. Its points are on a unit ball whose poles are at `y` = ±1. */
export interface Crust {
  patchAt(at: Vector): Patch;
  /** In radii, much exaggerated. Slopes catch the light. */
  heightAt?: Field;
}

export type CrustMaker = (dice: Dice, palette: Palette) => Crust;

/** Anywhere on the ball, no further from the equator than `reach` radii. */
export function rollSpot(dice: Dice, reach = 1): Vector {
  const y = dice.between(-reach, reach);
  const girth = onBall(0, y).z;
  const longitude = dice.between(-Math.PI, Math.PI);
  return { x: girth * Math.sin(longitude), y, z: girth * Math.cos(longitude) };
}
