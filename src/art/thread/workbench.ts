/** A bench to draw small metalwork on: shapes in its own units, smoothed down to half-blocks. */
import { type Colour, mix, scale } from "../../core/colour.ts";
import type { Point, Size } from "../../core/geometry.ts";
import { clamp, lerp } from "../../core/numbers.ts";
import { Pixels } from "../../core/pixels.ts";
import { type Shader, supersampled } from "../shaders.ts";

/** Takes a point from -1 to 1 across a shape, and leaves it clear by giving nothing. */
type Finish = (x: number, y: number) => Colour | undefined;

/** Samples across each pixel: as many as `supersampled` takes. */
const GRAIN = 3;

export class Workbench {
  private readonly fine: Pixels;
  /** Samples to a unit. */
  private readonly unit: number;

  /** `size` is in pixels, and has room for `extent` units, about the origin. */
  constructor(
    private readonly size: Size,
    extent: Size,
  ) {
    this.fine = new Pixels(size.width * GRAIN, size.height * GRAIN);
    this.unit = Math.min(size.width / extent.width, size.height / extent.height) * GRAIN;
  }

  patch(centre: Point, across: number, down: number, finish: Finish): void {
    const { fine, unit } = this;
    const middleX = fine.width / 2 + centre.x * unit;
    const middleY = fine.height / 2 + centre.y * unit;
    const [reachX, reachY] = [Math.max(1, across * unit), Math.max(1, down * unit)];
    for (let y = Math.ceil(middleY - reachY); y <= middleY + reachY; y++) {
      for (let x = Math.ceil(middleX - reachX); x <= middleX + reachX; x++) {
        const colour = finish((x - middleX) / reachX, (y - middleY) / reachY);
        if (colour !== undefined) fine.set(x, y, colour);
      }
    }
  }

  /** Lit from the upper left. */
  ball(centre: Point, radius: number, colour: Colour): void {
    this.patch(centre, radius, radius, (x, y) => {
      if (x * x + y * y > 1) return undefined;
      const light = 1 - Math.hypot(x + 0.4, y + 0.45) / 1.6;
      return mix(scale(colour, 0.35 + light * 0.85), 0xffffff, clamp(light - 0.75, 0, 1) * 2);
    });
  }

  rod(from: Point, to: Point, girth: number, colour: Colour): void {
    const steps = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * this.unit));
    for (let step = 0; step <= steps; step++) {
      const at = { x: lerp(from.x, to.x, step / steps), y: lerp(from.y, to.y, step / steps) };
      this.patch(at, girth, girth, () => colour);
    }
  }

  /** `behind` takes a point in units. */
  finished(behind: (x: number, y: number) => Colour): Pixels {
    const { size, fine, unit } = this;
    const pixels = new Pixels(size.width, size.height);
    for (let y = 0; y < size.height; y++) {
      for (let x = 0; x < size.width; x++) {
        const back = behind(
          (x * GRAIN - fine.width / 2) / unit,
          (y * GRAIN - fine.height / 2) / unit,
        );
        const sampleAt: Shader = (u, v) =>
          fine.get(Math.floor(u * GRAIN), Math.floor(v * GRAIN)) ?? back;
        pixels.set(x, y, supersampled(sampleAt, x, y));
      }
    }
    return pixels;
  }
}
