/** Lights a model with a low sun, the sky and its own lamps, and turns it into cells. */
import { type Daylight, EVENING } from "../../content/town/streets/dressings.ts";
import {
  blueOf,
  brightness,
  type Colour,
  greenOf,
  mix,
  redOf,
  rgb,
  scale,
} from "../../core/colour.ts";
import { type Box, inBounds, type Size } from "../../core/geometry.ts";
import type { Steps } from "../../core/gradual.ts";
import { putHalves } from "../../core/pixels.ts";
import { Surface } from "../../core/surface.ts";
import { falloff, type Glow } from "../light.ts";
import { INK, type Model, SHINES } from "./model.ts";

const LONGEST_SHADOW = 7;
const GLOW_TIGHTNESS = 5;
/** Lamps hang low, so roofs catch only this much of them. */
const GLOW_ON_ROOFS = 0.25;
const LAMP_HEIGHT = 2;
const SUN_ON_GLYPHS = 0.9;
/** Halves that differ by more than this in brightness show an edge, and so no grain. */
const EDGE = 7;
/** Channels come in steps of four, so that neighbouring cells are more often alike. */
const COARSE = 0xfcfcfc;

/** Lights each cell when it is first wanted, since a view holds only a tenth of a large city. */
export class Lighting {
  readonly picture: Surface;
  private readonly isLit: Uint8Array;

  private constructor(
    private readonly model: Model,
    private readonly lamplight: Float32Array,
    private readonly daylight: Daylight,
  ) {
    const { width, height } = model.size;
    this.picture = Surface.blank(width, height);
    this.isLit = new Uint8Array(width * height);
  }

  static *making(model: Model, daylight = EVENING): Steps<Lighting> {
    return new Lighting(model, yield* castGlows(model), daylight);
  }

  /** Puts a box of cells into the picture. It may overhang the city. */
  light(box: Box): void {
    const { isLit } = this;
    const { width, height } = this.model.size;
    const right = Math.min(width, box.x + box.width);
    const bottom = Math.min(height, box.y + box.height);
    for (let y = Math.max(0, box.y); y < bottom; y++) {
      for (let x = Math.max(0, box.x); x < right; x++) {
        if (!isLit[y * width + x]) this.lightCell(x, y);
      }
    }
  }

  private lightCell(x: number, y: number): void {
    const { model } = this;
    const cell = y * model.width + x;
    const own = model.inks[cell] ?? 0;
    const ink = model.inkKinds[cell] === INK.lit ? this.lit(own, x, y * 2, SUN_ON_GLYPHS) : own;
    const upper = this.pixelAt(x, y * 2);
    const lower = this.pixelAt(x, y * 2 + 1);
    putCell(this.picture, model, { x, y, upper, lower, ink });
    this.isLit[cell] = 1;
  }

  private pixelAt(x: number, y: number): Colour {
    const { model } = this;
    const colour = model.colours[y * model.width + x] ?? 0;
    const sun = model.sunward[y * model.width + x] ?? 0;
    return sun === SHINES ? colour : this.lit(colour, x, y, isShaded(model, x, y) ? 0 : sun);
  }

  private lit(paint: Colour, x: number, y: number, sun: number): Colour {
    const { model, lamplight, daylight } = this;
    const colour = paled(paint, daylight.pallor);
    const cell = ((y >> 1) * model.width + x) * 3;
    const share = (model.rises[y * model.width + x] ?? 0) > LAMP_HEIGHT ? GLOW_ON_ROOFS : 1;
    const channel = (own: number, index: 0 | 1 | 2) => {
      const day = daylight.sky[index] + daylight.sun[index] * sun;
      const lamp = (lamplight[cell + index] ?? 0) * share;
      return own * (day + lamp) + lamp * daylight.haze;
    };
    const red = channel(redOf(colour), 0);
    const green = channel(greenOf(colour), 1);
    const blue = channel(blueOf(colour), 2);
    return rgb(red, green, blue) & COARSE;
  }
}

function paled(colour: Colour, share: number): Colour {
  if (share === 0) return colour;
  const grey = (redOf(colour) + greenOf(colour) + blueOf(colour)) / 3;
  return mix(colour, rgb(grey, grey, grey), share);
}

interface LitCell {
  x: number;
  y: number;
  upper: Colour;
  lower: Colour;
  ink: number;
}

function putCell(surface: Surface, model: Model, { x, y, upper, lower, ink }: LitCell): void {
  const kind = model.inkKinds[y * model.width + x];
  const isGrain = kind === INK.grain;
  if (!kind || (isGrain && Math.abs(brightness(upper) - brightness(lower)) > EDGE)) {
    putHalves(surface, x, y, upper, lower);
    return;
  }
  const behind = mix(upper, lower, 0.5);
  const glyph = model.glyphs[y * model.width + x] ?? 0;
  surface.putCode(x, y, glyph, isGrain ? scale(behind, ink / 100) : ink, behind);
}

/** Whether anything toward the sun stands high enough to hide it. */
function isShaded({ rises, width }: Model, x: number, y: number): boolean {
  const index = y * width + x;
  const own = rises[index] ?? 0;
  for (let far = 1; far <= LONGEST_SHADOW && far <= x; far++) {
    if ((rises[index - far - (far >> 1) * width] ?? 0) - far > own) return true;
  }
  return (rises[index - width] ?? 0) - own > 2;
}

/** Red, green and blue for each cell. */
function* castGlows({ size, glows }: Model): Steps<Float32Array> {
  const light = new Float32Array(size.width * size.height * 3);
  for (const glow of glows) yield castGlow(light, size, glow);
  return light;
}

function castGlow(light: Float32Array, size: Size, { x, y, colour, radius, strength }: Glow): void {
  const reach = Math.ceil(radius);
  for (let down = -reach >> 1; down <= (reach + 1) >> 1; down++) {
    for (let across = -reach; across <= reach; across++) {
      const amount = (falloff(across, down, radius, GLOW_TIGHTNESS) * strength) / 255;
      if (amount === 0 || !inBounds(size, x + across, y + down)) continue;
      const first = ((y + down) * size.width + x + across) * 3;
      light[first] = (light[first] ?? 0) + redOf(colour) * amount;
      light[first + 1] = (light[first + 1] ?? 0) + greenOf(colour) * amount;
      light[first + 2] = (light[first + 2] ?? 0) + blueOf(colour) * amount;
    }
  }
}
