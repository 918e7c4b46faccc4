/** A system's signs, faintly, in a ring round the view with every star on its true bearing. */
import { type Point, plus, type Size } from "../../core/geometry.ts";
import { RADIANS_PER_DEGREE } from "../../core/maths.ts";
import { lerp } from "../../core/numbers.ts";
import { polar } from "../../core/vectors.ts";
import { figureOf, signsOf } from "../../world/sky/signs.ts";
import type { StarSystem } from "../../world/space/types.ts";
import { type FigureLook, type Stitch, stitchFigure } from "../space/stitches.ts";

/** As shares of the way from the middle of the view to its edge. */
const RING = { inner: 0.66, outer: 1.15 };
/** A small view shows less of the ring, since figures any smaller would be a jumble. */
const LEAST_REACH = { x: 40, y: 30 };
const FAINT: FigureLook = { stroke: 0x3c4878, spacing: 1, star: 0x7c8cc0, glyph: "•" };

/** A unit vector, with y down. */
export function toward(longitudeDeg: number): Point {
  return polar(-longitudeDeg * RADIANS_PER_DEGREE);
}

/** `view` is in pixels. */
export function stitchZodiac(system: StarSystem, view: Size): Stitch[] {
  const middle = { x: view.width / 2, y: view.height / 2 };
  const reach = { x: Math.max(middle.x, LEAST_REACH.x), y: Math.max(middle.y, LEAST_REACH.y) };
  return signsOf(system).flatMap((sign) => {
    const stars = figureOf(system, sign).map((star) => {
      const { x, y } = toward(star.longitudeDeg);
      const out = lerp(RING.inner, RING.outer, star.y);
      return plus(middle, { x: x * reach.x * out, y: y * reach.y * out });
    });
    return stitchFigure(stars, FAINT);
  });
}
