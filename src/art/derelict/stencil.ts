import { type Box, inBounds, type Point, type Size } from "../../core/geometry.ts";
import { clamp } from "../../core/numbers.ts";
import { crossingsAt } from "../../core/polygons.ts";

const DEEPEST = 12;

/** A shape in half-block pixels that knows how far each of its pixels is from its edge. */
export class Stencil {
  private readonly depths: Uint8Array;

  constructor(private readonly size: Size) {
    this.depths = new Uint8Array(size.width * size.height);
  }

  /** 0 outside the shape, and 1 on its edge. */
  depthAt(x: number, y: number): number {
    return inBounds(this.size, x, y) ? (this.depths[y * this.size.width + x] ?? 0) : 0;
  }

  /** Whether both pixels of a cell are in the shape. The cell must be within its picture. */
  coversCell(x: number, y: number): boolean {
    const { depths, size } = this;
    const upper = 2 * y * size.width + x;
    return depths[upper] !== 0 && depths[upper + size.width] !== 0;
  }

  addBox(box: Box): void {
    for (let y = box.y; y < box.y + box.height; y++) this.addRun(y, box.x, box.x + box.width);
  }

  /** Adds a row's pixels from `from` up to, but not, `to`. */
  private addRun(y: number, from: number, to: number): void {
    const { width, height } = this.size;
    if (y < 0 || y >= height) return;
    this.depths.fill(DEEPEST, y * width + clamp(from, 0, width), y * width + clamp(to, 0, width));
  }

  /** Adds the pixels inside an outline that is measured in cells. */
  addOutline(outline: readonly Point[]): this {
    const rows = outline.map(({ y }) => y * 2);
    const bottom = Math.max(...rows);
    for (let y = Math.floor(Math.min(...rows)); y < bottom; y++) {
      const crossings = crossingsAt(outline, (y + 0.5) / 2);
      for (let pair = 0; pair < crossings.length; pair += 2) {
        this.addRun(y, Math.round(crossings[pair] ?? 0), Math.round(crossings[pair + 1] ?? 0));
      }
    }
    return this;
  }

  /** Works out the depths, once the shape is whole, and lists its pixels in reading order. */
  measured(): Point[] {
    const { depths, size } = this;
    const pixels: Point[] = [];
    for (let at = depths.indexOf(DEEPEST); at >= 0; at = depths.indexOf(DEEPEST, at + 1)) {
      pixels.push({ x: at % size.width, y: Math.floor(at / size.width) });
    }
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
