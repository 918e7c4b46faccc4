import { blueOf, brightness, type Colour, greenOf, redOf, rgb } from "../../core/colour.ts";
import type { Pixels } from "../../core/pixels.ts";
import { THEME } from "../theme.ts";

export const OPAQUE = 255;
/** A glow this bright hides what is behind it. */
const DAZZLING = 90;

/** A picture that can be partly see-through, and is placed by its centre. */
export class Sprite {
  /** The light that each pixel adds. */
  readonly colours: Int32Array;
  /** How much of what is behind it each pixel hides, up to `OPAQUE`. */
  readonly covers: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.colours = new Int32Array(width * height);
    this.covers = new Uint8Array(width * height);
  }

  /** `paint` is given each pixel's offset from the centre, out to `reach`, and may leave it clear. */
  static square(reach: number, paint: (x: number, y: number) => Paint | undefined): Sprite {
    const sprite = new Sprite(2 * reach + 1, 2 * reach + 1);
    for (let y = -reach; y <= reach; y++) {
      for (let x = -reach; x <= reach; x++) sprite.set(x + reach, y + reach, paint(x, y));
    }
    return sprite;
  }

  /** From a picture made against empty space. Beyond `solidRadius`, its dim parts are glows. */
  static from(pixels: Pixels, solidRadius = Number.POSITIVE_INFINITY): Sprite {
    const sprite = new Sprite(pixels.width, pixels.height);
    for (let y = 0; y < pixels.height; y++) {
      for (let x = 0; x < pixels.width; x++) {
        const colour = pixels.get(x, y);
        if (colour === undefined) continue;
        const out = Math.hypot(x + 0.5 - pixels.width / 2, y + 0.5 - pixels.height / 2);
        sprite.set(x, y, out < solidRadius - 0.5 ? { colour, cover: 1 } : glowOf(colour));
      }
    }
    return sprite;
  }

  private set(x: number, y: number, paint: Paint | undefined): void {
    if (!paint) return;
    this.colours[y * this.width + x] = paint.colour;
    this.covers[y * this.width + x] = Math.round(paint.cover * OPAQUE);
  }
}

/** Light to add, and the share of what is behind to hide. */
export interface Paint {
  colour: Colour;
  cover: number;
}

function glowOf(colour: Colour): Paint {
  const cover = Math.min(1, brightness(colour) / DAZZLING);
  const less = (channelOf: (colour: Colour) => number) =>
    channelOf(colour) - channelOf(THEME.space) * (1 - cover);
  return { colour: rgb(less(redOf), less(greenOf), less(blueOf)), cover };
}
