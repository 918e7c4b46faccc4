import type { Box, Point } from "../../core/geometry.ts";

/** `core/vectors.ts` has one too, but brings the portable maths, which the title mustn't wait for. */
export const TURN = 2 * Math.PI;

/** How flat a circle in the plane may look: its height over its width. */
const FLATTEST = 0.27;
const ROUNDEST = 0.42;
/** How far the right side is raised, in radians. */
const ROLL = 0.07;
/** The height that the rolled dial and the worlds above it need, over that of a level dial. */
const HEADROOM = 1.17;

/** The tilted plane of the orbits, as it falls on a picture in half-block pixels. */
export class Plane {
  readonly centre: Point;
  /** In pixels. */
  readonly radius: number;
  readonly flatness: number;

  /** Fills a box of cells as well as it can. */
  constructor(box: Box) {
    const halfHeight = box.height / HEADROOM;
    this.centre = { x: box.x + Math.floor(box.width / 2), y: box.y * 2 + box.height };
    this.radius = Math.min(box.width / 2, halfHeight / FLATTEST);
    this.flatness = Math.min(ROUNDEST, halfHeight / this.radius);
  }

  /** The pixel `distance` radii from the centre, `angle` clockwise from the right. */
  at(distance: number, angle: number, from = this.centre): Point {
    const x = Math.cos(angle) * distance * this.radius;
    const y = Math.sin(angle) * distance * this.radius * this.flatness;
    return { x: from.x + x + y * ROLL, y: from.y + y - x * ROLL };
  }

  /** How many radii from the centre a pixel is: with `angleAt`, the reverse of `at`. */
  distanceAt(x: number, y: number): number {
    const right = x - this.centre.x;
    const down = y - this.centre.y;
    const across = right - down * ROLL;
    const nearer = (down + right * ROLL) / this.flatness;
    return Math.sqrt(across * across + nearer * nearer) / (1 + ROLL * ROLL) / this.radius;
  }

  angleAt(x: number, y: number): number {
    const right = x - this.centre.x;
    const down = y - this.centre.y;
    return Math.atan2((down + right * ROLL) / this.flatness, right - down * ROLL);
  }

  /** How much `distanceAt` changes across one pixel, going straight out through an orbit at `angle`. */
  pixelSpanAt(angle: number): number {
    return Math.hypot(Math.cos(angle), Math.sin(angle) / this.flatness) / this.radius;
  }

  /** How many radii from the centre a pixel is on the picture, where nothing is flattened. */
  gapAt(x: number, y: number): number {
    const right = x - this.centre.x;
    const down = y - this.centre.y;
    return Math.sqrt(right * right + down * down) / this.radius;
  }
}
