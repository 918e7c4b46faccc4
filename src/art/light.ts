import { blueOf, type Colour, greenOf, redOf, rgb } from "../core/colour.ts";
import { inBounds, type Point, type Size } from "../core/geometry.ts";
import { type CellTest, castSight } from "../core/sight.ts";

/** A row counts for this many columns, so that light spreads in circles. */
const ROW_HEIGHT = 1.8;

/** A light that reaches `radius` cells across. A `strength` of 1 is as bright as a small fire. */
export interface Glow extends Point {
  colour: Colour;
  radius: number;
  strength: number;
}

const GLOW_PEAK = 3.4;
const GLOW_TIGHTNESS = 7;

/** How bright a light is, from 1 at its source to 0 at `reach`. The tighter, the sooner it drops. */
export function falloff(across: number, down: number, reach: number, tightness: number): number {
  const squared = (across * across + (down * ROW_HEIGHT) ** 2) / (reach * reach);
  return squared >= 1 ? 0 : (1 - squared) ** 2 / (1 + tightness * squared);
}

/** The light falling on one spot. Lights add up without limit, and are brought into range by `shade`. */
export class Light {
  red = 0;
  green = 0;
  blue = 0;

  clear(): this {
    this.red = this.green = this.blue = 0;
    return this;
  }

  add(colour: Colour, amount: number): this {
    this.red += (redOf(colour) / 255) * amount;
    this.green += (greenOf(colour) / 255) * amount;
    this.blue += (blueOf(colour) / 255) * amount;
    return this;
  }

  /** Its brightest channel. */
  get peak(): number {
    return Math.max(this.red, this.green, this.blue);
  }

  /** Eases the light toward a limit, keeping its hue, so that many lights together don't wash to white. */
  soften(limit: number): this {
    const share = 1 / Math.hypot(1, this.peak / limit);
    this.red *= share;
    this.green *= share;
    this.blue *= share;
    return this;
  }

  /** How a surface looks in this light, when it would look `unlit` in none. It never quite burns out. */
  shade(surface: Colour, gain: number, unlit: Colour): Colour {
    return rgb(
      expose(this.red * redOf(surface) * gain, redOf(unlit)),
      expose(this.green * greenOf(surface) * gain, greenOf(unlit)),
      expose(this.blue * blueOf(surface) * gain, blueOf(unlit)),
    );
  }
}

function expose(received: number, unlit: number): number {
  return received === 0 ? unlit : 255 - (255 - unlit) * Math.exp(-received / 255);
}

/** The coloured light on every cell of a map. */
export class LightMap {
  private readonly channels: Float32Array;
  /** The last glow to reach each cell, since sight reveals some cells twice. */
  private readonly reachedBy: Uint32Array;
  private glows = 0;

  constructor(private readonly size: Size) {
    this.channels = new Float32Array(size.width * size.height * 3);
    this.reachedBy = new Uint32Array(size.width * size.height);
  }

  clear(): void {
    this.channels.fill(0);
  }

  /** Adds a glow to every cell that it has a clear line to. */
  cast(glow: Glow, isOpaque: CellTest): void {
    const { size, channels, reachedBy } = this;
    const tint = new Light().add(glow.colour, glow.strength * GLOW_PEAK);
    const serial = ++this.glows;
    const origin = { x: Math.round(glow.x), y: Math.round(glow.y) };
    castSight(origin, Math.ceil(glow.radius), isOpaque, (x, y) => {
      const cell = y * size.width + x;
      if (!inBounds(size, x, y) || reachedBy[cell] === serial) return;
      reachedBy[cell] = serial;
      const amount = falloff(x - glow.x, y - glow.y, glow.radius + 1, GLOW_TIGHTNESS);
      channels[cell * 3] = (channels[cell * 3] ?? 0) + tint.red * amount;
      channels[cell * 3 + 1] = (channels[cell * 3 + 1] ?? 0) + tint.green * amount;
      channels[cell * 3 + 2] = (channels[cell * 3 + 2] ?? 0) + tint.blue * amount;
    });
  }

  /** Adds a share of the light on a cell to `light`. */
  gather(light: Light, x: number, y: number, share: number): void {
    const first = (y * this.size.width + x) * 3;
    light.red += (this.channels[first] ?? 0) * share;
    light.green += (this.channels[first + 1] ?? 0) * share;
    light.blue += (this.channels[first + 2] ?? 0) * share;
  }
}
