/**
 * A line of sight is straight in space, but the dial squeezes distances and the ring stands for
 * infinity. Squeezed in the same way, the line bends: through the body, and on to its true longitude.
 */
import { distanceBetween, type Point } from "../../core/geometry.ts";
import { RADIANS_PER_DEGREE } from "../../core/maths.ts";
import { lerp } from "../../core/numbers.ts";
import type { Dial } from "../maps/dial.ts";
import type { Zodiac } from "./zodiac.ts";

/** In units: points this close make an unbroken line of dots. */
const GRAIN = 0.5;
const MOST_HALVINGS = 20;

/** From a point in AU, along a longitude, to the ring's inner rim. */
export function sightLine(zodiac: Zodiac, dial: Dial, from: Point, longitudeDeg: number): Point[] {
  const angle = longitudeDeg * RADIANS_PER_DEGREE;
  const scale = Math.hypot(from.x, from.y);
  const at = (share: number): Point => {
    if (share === 1) return zodiac.pointAt(zodiac.inner, longitudeDeg);
    const au = (scale * share) / (1 - share);
    const [x, y] = [from.x + Math.cos(angle) * au, from.y + Math.sin(angle) * au];
    const reach = squeezed(dial, zodiac.inner, Math.hypot(x, y));
    return zodiac.pointAt(reach, Math.atan2(y, x) / RADIANS_PER_DEGREE);
  };
  const between = (start: number, end: number, halvings: number): Point[] => {
    const isFine = halvings === 0 || distanceBetween(at(start), at(end)) <= GRAIN;
    if (isFine) return [at(end)];
    const middle = (start + end) / 2;
    return [...between(start, middle, halvings - 1), ...between(middle, end, halvings - 1)];
  };
  return between(0, 1, MOST_HALVINGS);
}

/** The dial's own scale among the orbits, carried in to the star and out to the rim. */
function squeezed(dial: Dial, rim: number, au: number): number {
  const first = dial.orbiters[0]?.orbit;
  const last = dial.orbiters.at(-1)?.orbit;
  if (!first || !last) return rim;
  const nearest = first.semiMajorAxisAu * (1 - first.eccentricity);
  const furthest = last.semiMajorAxisAu * (1 + last.eccentricity);
  if (au < nearest) return (dial.reach(nearest) * au) / nearest;
  return au > furthest ? lerp(rim, dial.reach(furthest), furthest / au) : dial.reach(au);
}
