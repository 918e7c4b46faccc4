import { blueOf, type Colour, greenOf, mix, redOf, rgb } from "../../../core/colour.ts";
import { type Box, inBounds } from "../../../core/geometry.ts";

/** The side of a square as it is drawn, in pixels, before any scaling. */
export const SIDE = 16;

const OPAQUE = 255;

/** A small picture that may be partly clear. Each pixel is packed as 0xAARRGGBB. */
export class Sprite {
  readonly pixels: Uint32Array;

  constructor(
    readonly width = SIDE,
    readonly height = width,
  ) {
    this.pixels = new Uint32Array(width * height);
  }

  /** Clear wherever `colourAt` gives nothing. */
  static of(
    colourAt: (x: number, y: number) => Colour | undefined,
    width = SIDE,
    height = width,
  ): Sprite {
    const sprite = new Sprite(width, height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const colour = colourAt(x, y);
        if (colour !== undefined) sprite.pixels[y * width + x] = pack(colour, 1);
      }
    }
    return sprite;
  }

  colourAt(x: number, y: number): Colour {
    return this.pixelAt(x, y) & 0xffffff;
  }

  /** From 0 where it is clear, and beyond its edges, to 1. */
  coverAt(x: number, y: number): number {
    return (this.pixelAt(x, y) >>> 24) / OPAQUE;
  }

  /** Lays a colour over one pixel. */
  paint(x: number, y: number, colour: Colour, cover = 1): void {
    if (cover <= 0 || !inBounds(this, x, y)) return;
    const total = cover + this.coverAt(x, y) * (1 - cover);
    const blend = cover === 1 ? colour : mix(this.colourAt(x, y), colour, cover / total);
    this.pixels[y * this.width + x] = pack(blend, total);
  }

  fill({ x, y, width, height }: Box, colour: Colour, cover = 1): this {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.paint(column, row, colour, cover);
    }
    return this;
  }

  draw(over: Sprite, left = 0, top = 0): this {
    for (let y = 0; y < over.height; y++) {
      for (let x = 0; x < over.width; x++) {
        this.paint(left + x, top + y, over.colourAt(x, y), over.coverAt(x, y));
      }
    }
    return this;
  }

  drawInMiddle(over: Sprite): this {
    return this.draw(over, (this.width - over.width) >> 1, (this.height - over.height) >> 1);
  }

  /** A copy of the square whose top left is at this pixel. */
  square(left = 0, top = 0): Sprite {
    const piece = new Sprite();
    for (let y = 0; y < SIDE; y++) {
      const start = (top + y) * this.width + left;
      piece.pixels.set(this.pixels.subarray(start, start + SIDE), y * SIDE);
    }
    return piece;
  }

  /** A square sprite after some quarter turns clockwise. */
  turned(quarters: number): Sprite {
    if (quarters === 0) return this;
    const side = this.width;
    const turned = new Sprite(side);
    for (let y = 0; y < side; y++) {
      for (let x = 0; x < side; x++) turned.pixels[y * side + x] = this.pixelAt(y, side - 1 - x);
    }
    return turned.turned(quarters - 1);
  }

  /** A square sprite at another size: crisp when it grows, and averaged when it shrinks. */
  resized(side: number): Sprite {
    if (side === this.width) return this;
    const step = this.width / side;
    const span = Math.ceil(step);
    const startOf = (at: number) => Math.floor((at + 0.5) * step - (span - 1) / 2);
    const resized = new Sprite(side);
    for (let y = 0; y < side; y++) {
      for (let x = 0; x < side; x++) {
        resized.pixels[y * side + x] = this.average(startOf(x), startOf(y), span);
      }
    }
    return resized;
  }

  private average(left: number, top: number, span: number): number {
    if (span === 1) return this.pixelAt(left, top);
    let [red, green, blue, total] = [0, 0, 0, 0];
    for (let y = top; y < top + span; y++) {
      for (let x = left; x < left + span; x++) {
        const [colour, cover] = [this.colourAt(x, y), this.coverAt(x, y)];
        red += redOf(colour) * cover;
        green += greenOf(colour) * cover;
        blue += blueOf(colour) * cover;
        total += cover;
      }
    }
    return total && pack(rgb(red / total, green / total, blue / total), total / (span * span));
  }

  private pixelAt(x: number, y: number): number {
    return inBounds(this, x, y) ? (this.pixels[y * this.width + x] ?? 0) : 0;
  }
}

function pack(colour: Colour, cover: number): number {
  return (Math.round(cover * OPAQUE) << 24) | colour;
}
