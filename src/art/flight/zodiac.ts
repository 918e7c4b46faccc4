/** A system's signs, faintly, in a ring round the view with every star on its true bearing. */
import { type Point, plus, type Size } from "../../core/geometry.ts";
import { RADIANS_PER_DEGREE } from "../../core/maths.ts";
import { lerp } from "../../core/numbers.ts";
import { polar } from "../../core/vectors.ts";
import { figureOf, signsOf } from "../../world/sky/signs.ts";
import type { StarSystem } from "../../world/space/types.ts";
import { dotsBetween, type Stitch } from "../space/stitches.ts";

/** As shares of the way from the middle of the view to its edge. */
const RING = { inner: 0.66, outer: 1.15 };
const STAR_COLOUR = 0x7c8cc0;
const STROKE = { colour: 0x4c5c98, spacing: 1.5 };

/** A unit vector, with y down. */
export function toward(longitudeDeg: number): Point {
  return polar(-longitudeDeg * RADIANS_PER_DEGREE);
}

/** `view` is in pixels. */
export function stitchZodiac(system: StarSystem, view: Size): Stitch[] {
  const middle = { x: view.width / 2, y: view.height / 2 };
  return signsOf(system).flatMap((sign) => {
    const stars = figureOf(system, sign).map((star) => {
      const { x, y } = toward(star.longitudeDeg);
      const out = lerp(RING.inner, RING.outer, star.y);
      return plus(middle, { x: x * middle.x * out, y: y * middle.y * out });
    });
    return [
      ...stars.flatMap((star, at) =>
        dotsBetween(stars[at - 1] ?? star, star, STROKE.spacing, STROKE.colour),
      ),
      ...stars.map((star) => ({ ...star, colour: STAR_COLOUR, glyph: "•" })),
    ];
  });
}
