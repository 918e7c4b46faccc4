import { brightness, type Colour, mix } from "../../../core/colour.ts";
import { type Box, distanceBetween, type Point, plus, type Size } from "../../../core/geometry.ts";
import { finished, type Steps } from "../../../core/gradual.ts";
import { clamp } from "../../../core/numbers.ts";
import { Pixels } from "../../../core/pixels.ts";
import { filtered, lit } from "../../shaders.ts";
import type { Stitch } from "../stitches.ts";
import type { Tableau } from "../tableau.ts";

/** The picture's height in pixels in a window of the home size, which lengths are given for. */
const HOME_HEIGHT = 74;
/** The interest lies right of the middle, clear of anything laid over the left. */
const FOCUS = 0.72;
/** A glow is too faint to paint beyond this many of its reaches. */
const GLOW_EXTENT = 4;
/** A change of brightness less than this is only a glow, which hides nothing. */
const HAZE = 8;
const WHITE = 0xffffff;
/** Below this zoom, the small drawing of a ship or a pithead is used. */
const SMALL_ZOOM = 0.8;

/** Takes a whole pixel, and what is there already. Undefined leaves it be. */
type Brush = (x: number, y: number, under: Colour) => Colour | undefined;

/** A picture that is painted from the back to the front. */
export class Canvas extends Pixels {
  /** What to multiply a length by, for this size of picture. */
  readonly zoom: number;
  readonly isSmall: boolean;
  /** The column where the interest lies. */
  readonly focus: number;
  private readonly bareSky: Pixels;
  /** Each with the colour that it was laid on. */
  private stitches: (Stitch & { under: Colour })[] = [];

  constructor({ width, height }: Size) {
    super(width, height);
    this.zoom = Math.min(height, width) / HOME_HEIGHT;
    this.isSmall = this.zoom < SMALL_ZOOM;
    this.focus = Math.round(Math.min(width * FOCUS, width / 2 + height / 2));
    this.bareSky = new Pixels(width, height);
  }

  /** Paints the backmost layer, the only one that stars show in. */
  sky(colourAt: (x: number, y: number) => Colour): Steps {
    return this.painting((x, y) => {
      const colour = colourAt(x, y);
      this.bareSky.set(x, y, colour);
      return colour;
    });
  }

  isBareSky(x: number, y: number): boolean {
    return this.get(x, y) === this.bareSky.get(x, y);
  }

  /** Brushes the part of a box that is in the picture, or all of the picture. */
  paint(brush: Brush, box: Partial<Box> = {}): void {
    finished(this.painting(brush, box));
  }

  /** The same, a row at a time. */
  *painting(brush: Brush, box: Partial<Box> = {}): Steps {
    const { x: left = 0, y: top = 0, width = Infinity, height = Infinity } = box;
    const right = Math.min(this.width, Math.round(left + width));
    const bottom = Math.min(this.height, Math.round(top + height));
    for (let y = Math.max(0, Math.round(top)); y < bottom; y++) {
      this.paintRow(brush, y, Math.max(0, Math.round(left)), right);
      yield;
    }
  }

  private paintRow(brush: Brush, y: number, left: number, right: number): void {
    for (let x = left; x < right; x++) {
      const colour = brush(x, y, this.get(x, y) ?? 0);
      if (colour !== undefined) this.set(x, y, colour);
    }
  }

  /** Fills from a soft-edged skyline down to `foot`. `colourAt` is told how far below the line it is. */
  *range(
    skyline: (x: number) => number,
    foot: number,
    colourAt: (x: number, y: number, depth: number) => Colour,
  ): Steps {
    for (let x = 0; x < this.width; x++) {
      const top = skyline(x);
      for (let y = Math.max(0, Math.floor(top)); y < Math.min(foot, this.height); y++) {
        this.blend(x, y, colourAt(x, y, Math.max(0, y - top)), y + 1 - top);
      }
      yield;
    }
  }

  /** A soft-edged ellipse. `colourAt` takes a point of it from -1 to 1. */
  oval(centre: Point, across: number, down: number, colourAt: Brush): void {
    const box = { x: centre.x - across - 1, y: centre.y - down - 1 };
    this.paint(
      (x, y, under) => {
        const [u, v] = [(x + 0.5 - centre.x) / across, (y + 0.5 - centre.y) / down];
        const cover = clamp((1 - Math.sqrt(u * u + v * v)) * Math.min(across, down) + 0.5, 0, 1);
        return cover > 0 ? mix(under, colourAt(u, v, under) ?? under, cover) : undefined;
      },
      { ...box, width: 2 * across + 2, height: 2 * down + 2 },
    );
  }

  glow(centre: Point, reach: number, colour: Colour, strength: number): void {
    const extent = reach * GLOW_EXTENT;
    this.oval(centre, extent, extent, (u, v, under) => {
      const falloff = Math.exp(-GLOW_EXTENT * Math.sqrt(u * u + v * v)) - Math.exp(-GLOW_EXTENT);
      return lit(under, colour, strength * Math.max(0, falloff));
    });
  }

  /** One bright pixel and its glow. */
  lamp(at: Point, colour: Colour): void {
    const [x, y] = [Math.floor(at.x), Math.floor(at.y)];
    this.glow({ x: x + 0.5, y: y + 0.5 }, 1, colour, 0.5);
    this.set(x, y, colour);
  }

  blend(x: number, y: number, colour: Colour, share: number): void {
    this.set(x, y, mix(this.get(x, y) ?? 0, colour, clamp(share, 0, 1)));
  }

  /** Lays an event in the sky. */
  stage({ haloes, stitches, bodies }: Tableau, centre: Point): void {
    for (const halo of haloes) this.hang(halo.picture, plus(centre, halo));
    for (const body of bodies) this.hang(body.picture, plus(centre, body));
    this.stitches = stitches
      .filter((stitch) => bodies.every((body) => distanceBetween(body, stitch) > body.radius + 1))
      .map((stitch) => ({ ...stitch, ...plus(centre, stitch) }))
      .map((stitch) => ({ ...stitch, under: this.colourAt(stitch) }));
  }

  /** Those of the event's stitches that nothing has since been painted over. */
  bareStitches(): Stitch[] {
    return this.stitches.filter(
      (stitch) => Math.abs(brightness(this.colourAt(stitch)) - brightness(stitch.under)) < HAZE,
    );
  }

  private colourAt({ x, y }: Point): Colour {
    return this.get(Math.round(x), Math.round(y)) ?? 0;
  }

  /** Lays a sprite in the sky, where it can only add to the air's own light. */
  hang(sprite: Pixels, centre: Point, strength = 1): void {
    const left = Math.round(centre.x - sprite.width / 2);
    const top = Math.round(centre.y - sprite.height / 2);
    this.paint(
      (x, y, under) => {
        const colour = sprite.get(x - left, y - top);
        if (colour === undefined) return undefined;
        // No star may show here, even if the colour is still the sky's.
        this.bareSky.set(x, y, WHITE);
        return screened(under, colour, strength);
      },
      { x: left, y: top, width: sprite.width, height: sprite.height },
    );
  }
}

/** Two lights together, never past white. */
function screened(under: Colour, light: Colour, strength: number): Colour {
  return mix(under, WHITE - filtered(WHITE - under, WHITE - light), strength);
}
