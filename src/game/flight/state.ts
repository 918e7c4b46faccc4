/** Flight at one place. Lengths are in the locale's units, and velocities in units a second. */
import type { Ore } from "../../content/ores.ts";
import type { Point } from "../../core/geometry.ts";
import type { Lode } from "../../world/space/locale-rocks.ts";
import type { Spot } from "../voyage/spot.ts";

/** How much time one tick of the rules stands for. */
export const TICK_SECONDS = 1 / 30;

export interface Body extends Point {
  velocity: Point;
}

export interface Craft extends Body {
  /** In radians, clockwise on the screen from due right. */
  heading: number;
}

export interface Rock extends Body, Lode {
  /** From 0, whole, to 1, when it breaks. */
  wear: number;
  /** Which of the locale's lodes it is, unless it is a fragment of one. */
  lode: number | null;
}

/** A ton of ore, adrift. */
export interface Nugget extends Body {
  ore: Ore;
}

export interface Flight {
  craft: Craft;
  rocks: Rock[];
  nuggets: Nugget[];
}

/** A lode that you broke up, and when. It is missing from its place until it has recovered. */
export interface Working extends Spot {
  lode: number;
  day: number;
}

export function isAtRest({ velocity }: Body): boolean {
  return velocity.x === 0 && velocity.y === 0;
}

/** Carries a body on for one tick. */
export function coast(body: Body): void {
  body.x += body.velocity.x * TICK_SECONDS;
  body.y += body.velocity.y * TICK_SECONDS;
}
