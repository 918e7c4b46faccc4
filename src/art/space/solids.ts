/** The shapes that stations and hulks are built of, seen from above and measured in pixels. */
import type { Point } from "../../core/geometry.ts";
import { clamp, lerp } from "../../core/numbers.ts";
import { encloses } from "../../core/polygons.ts";
import { onBall, type Vector } from "./vector.ts";

export interface Solid {
  /** The corners of a box round it. */
  least: Point;
  most: Point;
  /** The way its surface faces at a point, if it is there. */
  normalAt(x: number, y: number): Vector | undefined;
}

const FLAT = { x: 0, y: 0, z: 1 };
const BEVEL_SLOPE = 0.9;

function boxRound(points: readonly Point[], margin: number): Pick<Solid, "least" | "most"> {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return {
    least: { x: Math.min(...xs) - margin, y: Math.min(...ys) - margin },
    most: { x: Math.max(...xs) + margin, y: Math.max(...ys) + margin },
  };
}

function rounded(x: number, y: number): Vector | undefined {
  return x * x + y * y < 1 ? onBall(x, y) : undefined;
}

/** How far along a line, from 0 to 1, its nearest point to another is. */
function shareAlong(from: Point, to: Point, x: number, y: number): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const share =
    ((x - from.x) * across + (y - from.y) * down) / (across * across + down * down || 1);
  return clamp(share, 0, 1);
}

export function ball(centre: Point, radius: number, height = radius): Solid {
  return {
    ...boxRound([centre], Math.max(radius, height)),
    normalAt: (x, y) => rounded((x - centre.x) / radius, (y - centre.y) / height),
  };
}

/** A pipe with round ends, which tapers to `tip` if given one. */
export function tube(from: Point, to: Point, radius: number, tip = radius): Solid {
  return {
    ...boxRound([from, to], Math.max(radius, tip)),
    normalAt(x, y) {
      const share = shareAlong(from, to, x, y);
      const girth = lerp(radius, tip, share);
      return rounded(
        (x - lerp(from.x, to.x, share)) / girth,
        (y - lerp(from.y, to.y, share)) / girth,
      );
    },
  };
}

/** A ring, squashed to `flatness` when seen aslant. */
export function hoop(centre: Point, radius: number, girth: number, flatness = 1): Solid {
  return {
    ...boxRound([centre], radius + girth),
    normalAt(x, y) {
      const [across, down] = [x - centre.x, (y - centre.y) / flatness];
      const reach = Math.sqrt(across * across + down * down) || 1;
      const [outX, outY] = [across / reach, down / reach / flatness];
      const out = (reach - radius) / (outX * outX + outY * outY) / girth;
      return rounded(outX * out, outY * out);
    },
  };
}

/** The part of a solid below a level line. */
export function below(level: number, solid: Solid): Solid {
  return { ...solid, least: { x: solid.least.x, y: level } };
}

/** A flat polygon whose edges slope away over `bevel` pixels. */
export function plate(outline: readonly Point[], bevel = 1): Solid {
  return {
    ...boxRound(outline, 0),
    normalAt(x, y) {
      if (!encloses(outline, { x, y })) return undefined;
      let nearest = bevel;
      let normal = FLAT;
      outline.forEach((from, index) => {
        const to = outline[(index + 1) % outline.length] ?? from;
        const share = shareAlong(from, to, x, y);
        const [across, down] = [lerp(from.x, to.x, share) - x, lerp(from.y, to.y, share) - y];
        const distance = Math.sqrt(across * across + down * down);
        if (distance >= nearest || distance === 0) return;
        nearest = distance;
        const slope = BEVEL_SLOPE * Math.sqrt(1 - distance / bevel);
        normal = onBall((across / distance) * slope, (down / distance) * slope);
      });
      return normal;
    },
  };
}

/** An upright box that reaches `across` and `down` from its middle. */
export function slab({ x, y }: Point, across: number, down: number, bevel = 1): Solid {
  const corners = [
    { x: x - across, y: y - down },
    { x: x + across, y: y - down },
    { x: x + across, y: y + down },
    { x: x - across, y: y + down },
  ];
  return plate(corners, bevel);
}
