import { type Box, cellsOf, inBounds, type Point, type Size } from "../../core/geometry.ts";
import { crossingsAt } from "../../core/polygons.ts";

const DEEPEST = 12;

/** A shape in half-block pixels that knows how far each of its pixels is from its edge. */
export class Stencil {
  private readonly depths: Uint8Array;
  private readonly pixels: Point[] = [];

  constructor(private readonly size: Size) {
    this.depths = new Uint8Array(size.width * size.height);
  }

  /** 0 outside the shape, and 1 on its edge. */
  depthAt(x: number, y: number): number {
    return inBounds(this.size, x, y) ? (this.depths[y * this.size.width + x] ?? 0) : 0;
  }

  addBox(box: Box): void {
    for (const { x, y } of cellsOf(box)) this.add(x, y);
  }

  private add(x: number, y: number): void {
    if (!inBounds(this.size, x, y) || this.depthAt(x, y) > 0) return;
    this.depths[y * this.size.width + x] = DEEPEST;
    this.pixels.push({ x, y });
  }

  /** Adds the pixels inside an outline that is measured in cells. */
  addOutline(outline: readonly Point[]): this {
    for (let y = 0; y < this.size.height; y++) {
      const crossings = crossingsAt(outline, (y + 0.5) / 2);
      for (let pair = 0; pair < crossings.length; pair += 2) {
        const [from = 0, to = 0] = crossings.slice(pair, pair + 2);
        for (let x = Math.round(from); x < Math.round(to); x++) this.add(x, y);
      }
    }
    return this;
  }

  /** Works out the depths, once the shape is whole, and lists its pixels in reading order. */
  measured(): Point[] {
    const pixels = this.pixels.toSorted((a, b) => a.y - b.y || a.x - b.x);
    for (const pixel of pixels) this.relax(pixel, -1);
    for (const pixel of pixels.toReversed()) this.relax(pixel, 1);
    return pixels;
  }

  /** How squarely the slope at a pixel faces the light, which is above and ahead: from -1 to 1. */
  facing(x: number, y: number): number {
    let across = 0;
    let down = 0;
    for (let offset = -1; offset <= 1; offset++) {
      across += this.depthAt(x - 1, y + offset) - this.depthAt(x + 1, y + offset);
      down += this.depthAt(x + offset, y + 1) - this.depthAt(x + offset, y - 1);
    }
    return (0.4 * across + 0.92 * down) / Math.max(3, Math.hypot(across, down));
  }

  private relax({ x, y }: Point, toward: number): void {
    const nearest = Math.min(this.depthAt(x + toward, y), this.depthAt(x, y + toward));
    this.depths[y * this.size.width + x] = Math.min(this.depthAt(x, y), nearest + 1);
  }
}
